// Installs dependencies where they are missing or older than the lock file. Runs before any exist.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * @param {string} folder
 * @param {string} command
 */
function install(folder, command) {
  const installed = join(folder, 'node_modules/.package-lock.json');
  const wanted = statSync(join(folder, 'package-lock.json'));
  if (existsSync(installed) && statSync(installed).mtimeMs >= wanted.mtimeMs) return;
  execSync(`${command} --include=dev --no-audit --no-fund`, { cwd: folder, stdio: ['ignore', 2, 2] });
}

const root = fileURLToPath(new URL('..', import.meta.url));
install(root, 'npm ci --ignore-scripts');
// The runtimes' packages link their binaries in install scripts.
if (process.argv.includes('--heavy')) install(join(root, 'tests/heavy'), 'npm ci');
