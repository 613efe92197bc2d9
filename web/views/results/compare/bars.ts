import type { ChartConfiguration, Plugin } from 'chart.js';
import { formatFigure } from '../../../../src/results/compare/format.ts';
import type { Metric } from '../../../../src/results/compare/metrics.ts';
import type { Row } from '../../../../src/results/compare/rows.ts';
import type { Measurement } from '../../../../src/results/model.ts';
import type { Theme } from '../../../ui/index.ts';
import { colouring, fitText, fixedLegend, isLogarithmic, type Scale, valueAxis } from './axes.ts';

/** A row as it is drawn: its name and figure stand above the bar, which leaves a phone room for both. */
export interface Bar {
  row: Row;
  name: string;
  figure: string;
  isBaseline: boolean;
}

const ROW_HEIGHT = 35;
const AXIS_AND_LEGEND_HEIGHT = 100;

/** The operations that share a shade, with the opacity of each. */
const SHADES = [
  { operations: ['keygen'], alpha: 'ff' },
  { operations: ['encaps', 'sign'], alpha: 'b3' },
  { operations: ['decaps', 'verify'], alpha: '6b' },
];

export const barsHeight = (count: number): number => count * ROW_HEIGHT + AXIS_AND_LEGEND_HEIGHT;

/** A row's figure in one shade. A row of one figure takes the full colour. */
function figureIn({ figures }: Row, shade: number): Measurement | undefined {
  if (figures.length === 1) return shade === 0 ? figures[0] : undefined;
  return figures.find(({ operation }) => SHADES[shade]?.operations.includes(operation ?? ''));
}

function describeFigure({ operation, value, unit, stats: { min, max, ciLow, ciHigh } }: Measurement): string {
  const range = (name: string, low?: number, high?: number) =>
    low !== undefined && high !== undefined && low < high
      ? ` (${name}${formatFigure(low, unit, true)} to ${formatFigure(high, unit, true)})`
      : '';
  const spread = range('95%: ', ciLow, ciHigh) || range('', min, max);
  return `${operation ? `${operation}: ` : ''}${formatFigure(value, unit)}${spread}`;
}

function captions(bars: Bar[], theme: Theme): Plugin<'bar'> {
  return {
    id: 'captions',
    afterDatasetsDraw({ ctx, chartArea: { left, right }, scales }) {
      ctx.save();
      Object.assign(ctx, {
        textBaseline: 'bottom',
        lineJoin: 'round',
        lineWidth: 5,
        strokeStyle: theme.surface,
      });
      for (const [index, { name, figure, isBaseline }] of bars.entries()) {
        const y = (scales.y?.getPixelForValue(index) ?? 0) - 8;
        const write = (text: string, x: number, textAlign: CanvasTextAlign, fillStyle: string) => {
          Object.assign(ctx, { textAlign, fillStyle });
          // The outline keeps the grid from running through the letters.
          ctx.strokeText(text, x, y);
          ctx.fillText(text, x, y);
        };
        ctx.font = `${isBaseline ? 700 : 400} 12px ${theme.font}`;
        write(figure, right, 'right', isBaseline ? theme.text : theme.muted);
        write(
          fitText(ctx, name, right - left - ctx.measureText(figure).width - 12),
          left,
          'left',
          theme.text,
        );
      }
      ctx.restore();
    },
  };
}

interface BarsOptions {
  bars: Bar[];
  metric: Metric;
  scale: Scale;
  onPick(row: Row): void;
}

/** Horizontal bars. Operations are stacked where they add up, and thin bars side by side where they do not. */
export function barsConfig(
  { bars, metric, scale, onPick }: BarsOptions,
  theme: Theme,
): ChartConfiguration<'bar'> {
  const rows = bars.map(({ row }) => row);
  const values = rows.map(({ value }) => value);
  const logarithmic = isLogarithmic(scale, values);
  const stacked = metric.combination === 'sum';
  // Lengths do not add up on a log scale, nor do rates: there each row is one bar.
  const parted =
    !logarithmic && metric.combination !== 'rate' && rows.some(({ figures }) => figures.length > 1);
  const { colourOf, legend, neutral, entry } = colouring(rows, theme);

  const datasets = parted
    ? SHADES.map(({ alpha }, shade) => ({
        data: rows.map((row) => figureIn(row, shade)?.value ?? null),
        backgroundColor: rows.map((row) => `${colourOf(row)}${alpha}`),
        barThickness: stacked ? 11 : 4,
      }))
    : [{ data: values, backgroundColor: rows.map(colourOf), barThickness: 11 }];
  const shadeLegend = SHADES.flatMap(({ alpha }, shade) => {
    const operations = new Set(
      rows.flatMap((row) => (row.figures.length > 1 && figureIn(row, shade)?.operation) || []),
    );
    return parted && operations.size > 0 ? entry([...operations].join(' or '), `${neutral}${alpha}`) : [];
  });

  return {
    type: 'bar',
    data: { labels: bars.map(({ name }) => name), datasets },
    options: {
      indexAxis: 'y',
      layout: { padding: { top: 6 } },
      interaction: { mode: 'index', axis: 'y', intersect: false },
      scales: { x: { ...valueAxis(metric, values, logarithmic), stacked }, y: { display: false, stacked } },
      plugins: {
        legend: fixedLegend([...legend, ...shadeLegend]),
        tooltip: {
          displayColors: false,
          filter: (_, index) => index === 0,
          callbacks: {
            label: ({ dataIndex }) => rows[dataIndex]?.figures.map(describeFigure),
            footer: () => 'Double-click to make this the baseline',
          },
        },
      },
      // A single tap is how a touch screen shows the tooltip. The chart must outlive its own event.
      onClick: ({ native }, [element]) => {
        const row = element && rows[element.index];
        if (row && (native as UIEvent).detail === 2) setTimeout(() => onPick(row));
      },
    },
    plugins: [captions(bars, theme)],
  };
}
