// The checks that run outside CI, at a small size.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { accumulate } from '../../scripts/lib/accumulate.ts';
import { largestT } from '../../scripts/trust/dudect.ts';
import { ml_kem512, rudraksh } from '../../src/index.ts';
import { flipBit } from '../support/algorithms.ts';

describe('check:scale', () => {
  const root = join(import.meta.dirname, '../..');
  const scale = (...args) =>
    spawnSync(process.execPath, ['--import=tsx', 'scripts/trust/scale.ts', ...args], {
      cwd: root,
      encoding: 'utf8',
    });

  it('runs each KEM that is named', () => {
    const { status, stdout } = scale('--cases=20', '--build=plain', 'mlkem512', 'rudraksh');
    for (const kem of [ml_kem512, rudraksh]) {
      expect(stdout).toMatch(new RegExp(`${kem.name} \\(plain\\): 20 cases .* ${accumulate(kem, 20)}`));
    }
    expect(status).toBe(0);
  });

  it('refuses an unknown KEM', () => {
    expect(scale('nothing')).toMatchObject({ status: 1, stderr: expect.stringContaining('must be one of') });
  });

  it('control: one wrong bit in the last case stops the run, or changes the digest', () => {
    function faultyAt(faultyCall) {
      let calls = 0;
      function decapsulate(...args) {
        const secret = ml_kem512.decapsulate(...args);
        return ++calls === faultyCall ? flipBit(secret, 0) : secret;
      }
      return { ...ml_kem512, decapsulate };
    }
    expect(() => accumulate(faultyAt(39), 20)).toThrow(/differ in case 19/);
    expect(accumulate(faultyAt(40), 20)).not.toBe(accumulate(ml_kem512, 20));
  });
});

describe("check:timing's statistic", () => {
  const noise = fc.sample(fc.noBias(fc.integer({ min: 1000, max: 1100 })), 8000);
  const interrupted = noise.map((time, i) => (i % 50 === 0 ? 100 * time : time));
  const [a, b] = [interrupted.slice(0, 4000), interrupted.slice(4000)];

  it("is Welch's t", () =>
    expect(
      largestT([
        [1, 3],
        [5, 7],
      ]),
    ).toBeCloseTo(2 * Math.SQRT2));
  it('finds nothing between equal classes', () => expect(largestT([a, b])).toBeLessThan(4.5));
  it('control: finds 1% under rare interruptions', () => {
    expect(largestT([a, b.map((time) => time + 10)])).toBeGreaterThan(4.5);
  });
});
