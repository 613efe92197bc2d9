// npm run check:fuzz -- [--seconds N] [--seed N] [PREFIX…]
// Fuzzes each parser whose name starts with a prefix, or all, for an equal share of the processor time.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fuzz, type Outcome, processorSeconds, type Target } from './fuzzer.ts';
import { keyTargets } from './key-targets.ts';
import { resultTargets } from './result-targets.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '240' },
    seed: { type: 'string', default: String(Date.now() % 1e6) },
  },
});

const all = Object.entries({ ...keyTargets(), ...(await resultTargets()) });
const targets = all.filter(
  ([name]) => positionals.length === 0 || positionals.some((prefix) => name.startsWith(prefix)),
);
const [seconds, seed] = [Number(values.seconds), Number(values.seed)];
if (targets.length === 0 || !(seconds > 0) || !Number.isInteger(seed)) {
  console.error(
    `Usage: [--seconds N] [--seed N] [PREFIX…], with prefixes of: ${all.map(([name]) => name).join(' ')}`,
  );
  process.exit(2);
}

async function fuzzFor(target: Target, share: number): Promise<Outcome> {
  const total: Outcome = { accepted: 0, refused: 0 };
  const end = processorSeconds() + share;
  for (let round = 0; processorSeconds() < end && !total.finding; round++) {
    const { accepted, refused, finding } = await fuzz(target, { seed: seed + 1e6 * round, numRuns: 200 });
    total.accepted += accepted;
    total.refused += refused;
    total.finding = finding;
  }
  return total;
}

let inputs = 0;
for (const [name, target] of targets) {
  const { accepted, refused, finding } = await fuzzFor(target, seconds / targets.length);
  inputs += accepted + refused;
  console.log(`${name}: ${accepted} accepted, ${refused} refused`);
  if (!finding) continue;
  const file = join(mkdtempSync(join(tmpdir(), 'lightkem-fuzz-')), 'input');
  writeFileSync(file, finding.input);
  console.log(`FOUND with ${file}:`, finding.error);
  process.exitCode = 1;
}
console.log(`${inputs} inputs with seed ${seed}`);
