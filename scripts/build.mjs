// Builds dist/: the library, and the dashboard. It logs to standard error only, which `npm pack --json` needs.
import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inlineWasm } from './inline-wasm.mjs';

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

inlineWasm();
// Types are checked by `npm run typecheck`.
run('typescript/bin/tsc', '--noCheck');
chmodSync(join(root, 'dist/cli/main.js'), 0o755);
run('vite/bin/vite.js', 'build', 'web', '--logLevel', 'warn');
