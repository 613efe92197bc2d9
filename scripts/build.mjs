// Builds dist/: the library, its workerd form, and the dashboard.
// It logs to standard error only, which `npm pack --json` needs.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inlineWasm } from './inline-wasm.mjs';
import { MERGED, mergeModules } from './merge-modules.mjs';
import { buildWorkerd } from './workerd.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} tool A script under node_modules.
 * @param {string[]} args
 */
function run(tool, ...args) {
  execFileSync(process.execPath, [join(root, 'node_modules', tool), ...args], {
    cwd: root,
    stdio: ['ignore', 2, 2],
  });
}

/**
 * Removes what earlier builds left, so that it is never packed. Emptying dist/ would break whatever is
 * running from it. Vite looks after dist/web.
 * @param {Set<string>} workerdFiles
 */
function removeStale(workerdFiles) {
  const dist = join(root, 'dist');
  for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
    if (entry.isDirectory()) continue;
    const file = join(entry.parentPath, entry.name);
    const [top, ...rest] = relative(dist, file).split(sep);
    const source = join(root, 'src', relative(dist, file).replace(/\.(d\.ts|js)$/, '.ts'));
    const isCurrent =
      top === 'workerd'
        ? workerdFiles.has(rest.join('/'))
        : top === 'web' || [top, ...rest].join('/') in MERGED || existsSync(source);
    if (!isCurrent) rmSync(file, { force: true });
  }
}

inlineWasm();
// Types are checked by `npm run typecheck`.
run('typescript/bin/tsc', '--noCheck');
chmodSync(join(root, 'dist/cli/main.js'), 0o755);
await mergeModules();
removeStale(buildWorkerd());
run('vite/bin/vite.js', 'build', 'web', '--logLevel', 'warn');
