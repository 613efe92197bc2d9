// npm run bench:peers [-- --runtime NAME]… [--seconds N] [--write]
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundleAll, root } from './bundle.ts';
import { chart } from './chart.ts';
import { RUNTIMES, type RuntimeFigures } from './runtimes.ts';
import { report } from './tables.ts';

const { values } = parseArgs({
  options: {
    runtime: { type: 'string', multiple: true, default: Object.keys(RUNTIMES) },
    seconds: { type: 'string', default: '0.3' },
    write: { type: 'boolean', default: false },
  },
});

const sizes = bundleAll();
const measured: RuntimeFigures[] = [];
for (const name of values.runtime) {
  const measure = RUNTIMES[name];
  if (!measure) throw new Error(`--runtime must be one of ${Object.keys(RUNTIMES).join(', ')}, got ${name}`);
  const figures = await measure(Number(values.seconds));
  if (typeof figures === 'string') console.error(`Skipped ${name}: ${figures}`);
  else measured.push(figures);
}

const tables = report(measured, sizes);
console.log(tables);

if (values.write) {
  const page = join(root, 'docs/speed.md');
  const figures = /(?<=<!-- figures -->\n)[\s\S]*(?=<!-- end of figures -->)/;
  writeFileSync(page, readFileSync(page, 'utf8').replace(figures, `\n${tables}\n\n`));
  writeFileSync(join(root, 'docs/images/speed.svg'), chart(measured));
}
