import { beforeAll, describe, expect, it } from 'vitest';
import { BUILDS } from '../support/algorithms.ts';
import { describeWith } from '../support/needs.ts';
import { CHECKS, checkMultiplyAdd } from './kernel-checks.ts';
import { clang, compileKernels, kernelsOf } from './kernels.ts';
import { mod, pack, ringModel } from './model.ts';
import { make, scratchFolder } from './recipes.ts';

/** `lazy` is the largest magnitude that wasm/lattice/ring.h allows. ML-KEM's highest rank has the longest sums. */
const ML_KEM = {
  parameters: 'lk_mlkem_1024',
  n: 256,
  q: 3329,
  w: 12,
  rank: 4,
  degree: 2,
  lazy: 6 * 3329 - 1,
};
const rudraksh = (n, q, w, rank) => ({
  parameters: `lk_rudraksh_poly${n}`,
  n,
  q,
  w,
  rank,
  degree: 1,
  lazy: q - 1,
});

const RINGS = {
  'ml-kem': [ML_KEM],
  rudraksh: [rudraksh(32, 31873, 15, 21), rudraksh(64, 7681, 13, 9), rudraksh(128, 3329, 12, 4)],
};

describeWith([make, clang], 'the arithmetic kernels', () => {
  const scratch = scratchFolder();

  describe.each(Object.keys(RINGS).flatMap((name) => BUILDS.map((build) => [name, build])))(
    '%s, %s',
    (name, build) => {
      let exports: WebAssembly.Exports;
      beforeAll(() => {
        exports = compileKernels(`${name}.${build}.wasm`, scratch);
      });

      describe.each(RINGS[name])('with n = $n', (ring) => {
        const portableOnly = build === 'plain' ? { 'the product in parts': checkMultiplyAdd } : {};
        it.each(Object.entries({ ...CHECKS, ...portableOnly }))('%s', (_, check) => {
          expect(() => check(kernelsOf(exports, ring, build === 'simd'), ring)).not.toThrow();
        });
      });
    },
  );
});

describe('controls: kernels that are right for nearly all inputs', () => {
  it('catches an inverse NTT that reduces one layer too late', () => {
    const slow = ringModel(ML_KEM).inverseNtt;
    // After four layers without a reduction, f[0] is the sum of 16 coefficients, wrapped to 16 bits.
    function inverseNtt(f) {
      const sum = f.slice(0, 32).reduce((total, x, i) => total + (i % 2 ? 0 : x), 0);
      return slow(f.with(0, f[0] + Int16Array.of(sum)[0] - sum));
    }
    expect(() => CHECKS['the inverse NTT']({ inverseNtt }, ML_KEM)).toThrow(/wrong residue/);
  });

  it('catches compression by a reciprocal that is too short for the wider widths', () => {
    const scaled = (x, d) => Math.floor(((mod(x, 3329) * 2 ** d + 1665) * 80635) / 2 ** 28);
    const compress = (f, d) =>
      pack(
        f.map((x) => scaled(x, d)),
        d,
      );
    const check = CHECKS['compression of every 16-bit value to every width'];
    expect(() => check({ compress }, ML_KEM)).toThrow(/compress to ([6-9]|1\d):/);
  });
});
