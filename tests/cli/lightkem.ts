import { spawn } from 'node:child_process';
import { join } from 'node:path';

const MAIN = join(import.meta.dirname, '../../dist/cli/main.js');

/** Starts the built command line. `finished` gives its exit status and all that it printed. */
export function startLightkem(...args: string[]) {
  const child = spawn(process.execPath, [MAIN, ...args]);
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
    });
  }
  const finished = new Promise<typeof printed & { status: number | null }>((resolve) =>
    child.on('close', (status) => resolve({ status, ...printed })),
  );
  return { child, finished };
}

export const lightkem = (...args: string[]) => startLightkem(...args).finished;
