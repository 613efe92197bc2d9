// npm run check:scale -- [--cases N] [--build simd|plain] [KEM…]
// Each case is a key pair, an exchange and a rejection. ML-KEM must also reach the published digest.

import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { type Build, getKem, type Kem, kems } from '../../src/index.ts';
import { ACCUMULATED_DIGESTS, accumulate } from '../lib/accumulate.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cases: { type: 'string', default: '1000000' }, build: { type: 'string', default: 'simd' } },
});
const cases = Number(values.cases);

function check(kem: Kem): void {
  const start = performance.now();
  const digest = accumulate(kem, cases);
  const expected = ACCUMULATED_DIGESTS[cases]?.[kem.name];
  if (expected && digest !== expected)
    throw new Error(`${kem.name}: the digest is ${digest}, not ${expected}`);
  const seconds = Math.round((performance.now() - start) / 1000);
  const verdict = expected ? 'matches the published digest' : 'no published digest';
  console.log(`${kem.name} (${kem.build}): ${cases} cases in ${seconds} s, ${digest}, ${verdict}`);
}

/** Runs this script for one KEM after another from the queue, which the other cores share. */
async function work(queue: Kem[]): Promise<void> {
  const command = [...process.execArgv, fileURLToPath(import.meta.url), `--cases=${cases}`];
  for (let kem = queue.pop(); kem; kem = queue.pop()) {
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [
      ...command,
      `--build=${kem.build}`,
      kem.name,
    ]).catch((failure: { stdout: string; stderr: string }) => {
      process.exitCode = 1;
      return failure;
    });
    process.stdout.write(stdout);
    process.stderr.write(stderr);
  }
}

try {
  if (!Number.isInteger(cases) || cases < 1)
    throw new Error(`--cases must be a whole number, got ${values.cases}`);
  const named = positionals.length > 0 ? positionals.map(getKem) : kems;
  const queue = named.map((kem) => kem.withBuild(values.build as Build));
  if (queue.length === 1) queue.forEach(check);
  else await Promise.all(Array.from({ length: availableParallelism() }, () => work(queue)));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
