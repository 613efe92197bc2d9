// A short, seeded run of the fuzzer over every parser. `npm run check:fuzz` is the long one.
import { describe, expect, it } from 'vitest';
import { attempt, fuzz } from '../../scripts/trust/fuzzer.ts';
import { keyTargets } from '../../scripts/trust/key-targets.ts';
import { resultTargets } from '../../scripts/trust/result-targets.ts';
import { LightKemError } from '../../src/index.ts';

const targets = { ...keyTargets(), ...(await resultTargets()) };

it.each(Object.entries(targets))('%s gives a value or a LightKemError, quickly', async (_, target) => {
  for (const seed of target.seeds) expect(await attempt(target, Buffer.from(seed))).toBe(true);
  const { finding, accepted, refused } = await fuzz(target, { numRuns: 150 });
  expect(finding && { input: finding.input.toString('latin1'), error: finding.error }).toBeUndefined();
  expect(accepted + refused).toBe(150);
});

describe('controls', () => {
  function readJson(input) {
    try {
      return JSON.parse(input.toString());
    } catch {
      throw new LightKemError('UNREADABLE_RESULTS', 'not JSON');
    }
  }

  it('finds a parser that trusts the type of a field', async () => {
    const careless = { seeds: ['{"name": "x"}'], parse: (input) => readJson(input).name?.trim() };
    const { finding } = await fuzz(careless, { numRuns: 1000 });
    expect(finding?.error).toBeInstanceOf(TypeError);
  });

  it('finds a parser that is slow on long input', async () => {
    function stall(input) {
      const start = process.cpuUsage();
      while (input.length > 10_000 && process.cpuUsage(start).user < 2.1e6);
    }
    const { finding } = await fuzz({ seeds: ['text'], parse: stall }, { numRuns: 1000, endOnFailure: true });
    expect(finding?.error.message).toMatch(/bytes took/);
  });
});

describe('inputs that the fuzzer has found', () => {
  it('a link that repeats a parameter 10,000 times', async () => {
    const link = Buffer.from(`#/view?${'&sc'.repeat(10_000)}`);
    expect(await attempt(targets['link/results'], link)).toBe(true);
  });

  // Once stored, it would be written as null, and no later backup could be restored.
  it('a backup with an infinite import time', async () => {
    const backup = targets.backup.seeds[0].replace('"importMs": 3', '"importMs": 1e309');
    expect(await attempt(targets.backup, Buffer.from(backup))).toBe(false);
  });
});
