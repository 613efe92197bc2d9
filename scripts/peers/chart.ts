// The docs' chart: ML-KEM-768 in every library, one panel for each runtime.
import type { RuntimeFigures } from './runtimes.ts';
import { medianOf, PEER_NAMES } from './tables.ts';

const WIDTH = 760;
const LABEL_WIDTH = 170;
const BAR_SPACE = WIDTH - LABEL_WIDTH - 90;
const ROW = 22;

const BARS = [
  { label: 'lightkem, SIMD', entry: 'ML-KEM-768 simd', colour: '#0072b2' },
  { label: 'lightkem, plain', entry: 'ML-KEM-768 plain', colour: '#56b4e9' },
  ...Object.entries(PEER_NAMES).map(([peer, label]) => ({ label, entry: `${peer} 768`, colour: '#9aa3af' })),
];

export function chart(runtimes: RuntimeFigures[]): string {
  const parts = [
    '<text x="20" y="32" font-size="16" font-weight="600">ML-KEM-768: keygen + encaps + decaps (shorter is faster)</text>',
  ];
  let y = 40;
  for (const { name, samples } of runtimes) {
    const bars = BARS.flatMap((bar) => {
      const time = medianOf(samples, bar.entry);
      return time ? [{ ...bar, time }] : [];
    }).sort((a, b) => a.time - b.time);
    const slowest = Math.max(...bars.map(({ time }) => time));
    y += ROW + 8;
    parts.push(`<text x="20" y="${y}" font-weight="600">${name}</text>`);
    for (const { label, colour, time } of bars) {
      const width = Math.round((BAR_SPACE * time) / slowest);
      y += ROW;
      parts.push(
        `<text x="${LABEL_WIDTH - 8}" y="${y}" text-anchor="end">${label}</text>`,
        `<rect x="${LABEL_WIDTH}" y="${y - 12}" width="${width}" height="15" rx="2" fill="${colour}"/>`,
        `<text x="${LABEL_WIDTH + width + 6}" y="${y}">${time.toFixed(0)} µs</text>`,
      );
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 20}" width="${WIDTH}" font-family="system-ui, sans-serif" font-size="13" fill="#1f2937">`,
    '<title>Time of one ML-KEM-768 exchange in each library and runtime</title>',
    '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
    ...parts,
    '</svg>\n',
  ].join('\n');
}
