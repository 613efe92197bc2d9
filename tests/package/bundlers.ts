// Each bundler with no configuration beyond where the files are.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { write } from './install.ts';
import { requireHeavy } from './tools.ts';

export const pageWith = (script: string, head = '') =>
  `<!doctype html><title>app</title>${head}<script type="module" src="${script}"></script>`;

/** Each writes `out`/index.html, and gives the scripts that it loads at once. */
type Bundler = (app: string, entry: string, out: string) => Promise<string[]>;

const vite: Bundler = async (_app, entry, out) => {
  const root = `${out}-source`;
  write(join(root, 'index.html'), pageWith(join('..', entry)));
  await build({ root, base: './', configFile: false, logLevel: 'error', build: { outDir: out } });
  const page = readFileSync(join(out, 'index.html'), 'utf8');
  return [...page.matchAll(/(?:src|href)="([^"]+\.js)"/g)].map(([, path]) => join(out, path));
};

const webpack: Bundler = async (app, entry, out) => {
  const options = { mode: 'production', context: app, entry: `./${entry}`, output: { path: out } };
  const stats = await promisify(requireHeavy('webpack'))(options);
  const { errors, warnings } = stats.toJson('errors-warnings');
  const problems = [...errors, ...warnings].filter(({ message }) => !/size limit|performance/.test(message));
  if (problems.length > 0) throw new Error(problems.map(({ message }) => message).join('\n'));
  write(join(out, 'index.html'), '<!doctype html><title>app</title><script src="main.js"></script>');
  return [join(out, 'main.js')];
};

const esbuild: Bundler = async (app, entry, out) => {
  const outfile = join(out, 'main.js');
  await requireHeavy('esbuild').build({ entryPoints: [join(app, entry)], bundle: true, outfile });
  write(join(out, 'index.html'), pageWith('main.js'));
  return [outfile];
};

export const BUNDLERS = { vite, webpack, esbuild };
