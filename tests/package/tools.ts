import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

/** A program of tests/heavy. */
export const heavy = (name: string) => join(ROOT, 'tests/heavy/node_modules/.bin', name);
export const requireHeavy = createRequire(join(ROOT, 'tests/heavy/'));

/** What `npm test` tells its children about this project must not reach an npm that works on another. */
const INHERITED = /^(npm_(package|lifecycle)_|npm_config_(local_)?prefix$|NODE_ENV$|NODE_PATH$|GIT_)/;
const environment = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));

export function start(program: string, args: string[], cwd: string, env = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...environment, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let [stdout, stderr] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text) => {
    stdout += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    stderr += text;
  });
  const finished = new Promise<string>((resolve, reject) => {
    child.on('error', reject).on('close', (status) => {
      if (status === 0 || child.killed) resolve(stdout);
      else reject(new Error(`${program} ${args.join(' ')} ended with ${status}\n${stdout}\n${stderr}`));
    });
  });
  return { child, finished };
}

/** Gives what a program printed, or fails with all of its output. */
export const run = (...call: Parameters<typeof start>) => start(...call).finished;
