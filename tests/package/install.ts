// Everything happens in copies under the temporary folder: other suites are reading dist/.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { afterAll } from 'vitest';
import { ROOT, run } from './tools.ts';

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Every entry point, such as `lightkem/seal`, with its type declarations. */
export const ENTRIES = Object.entries(manifest.exports)
  .filter(([, target]) => target.types)
  .map(([path, { types }]) => ({ name: `lightkem${path.slice(1)}`, types }));

const NOT_SOURCE = new Set(['.git', 'node_modules', 'dist', 'build', 'generated', 'tests']);

export function write(file: string, content: string, mode?: number) {
  mkdirSync(join(file, '..'), { recursive: true });
  writeFileSync(file, content, { mode });
}

/** A folder for one test file, with a copy of the project's source and an app that has installed nothing yet. */
export function createWorkspace() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'lightkem-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const [source, app, broken] = ['source', 'app', 'broken-tools'].map((name) => join(folder, name));
  cpSync(ROOT, source, {
    recursive: true,
    filter: (path) => path === ROOT || !NOT_SOURCE.has(basename(path)),
  });

  cpSync(join(import.meta.dirname, 'app'), app, { recursive: true });
  write(join(app, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  const imports = ENTRIES.map(({ name }, i) => `import * as entry${i} from '${name}';\n`).join('');
  write(join(app, 'entries.js'), `${imports}export const entries = [${ENTRIES.map((_, i) => `entry${i}`)}];`);

  // Whatever this machine has, npm finds no working compiler.
  for (const tool of ['emcc', 'cc', 'gcc', 'clang', 'make'])
    write(join(broken, tool), '#!/bin/sh\nexit 127\n', 0o755);
  const npm = (cwd: string, ...args: string[]) =>
    run('npm', args, cwd, { PATH: broken + delimiter + process.env.PATH });
  const install = (what: string) => npm(app, 'install', '--prefer-offline', '--no-audit', '--no-fund', what);
  return { folder, source, app, npm, install };
}
