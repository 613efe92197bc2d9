import { createHash, createHmac } from 'node:crypto';
import { hmac } from '@noble/hashes/hmac.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isExtendable } from '../../scripts/lib/algorithms.ts';
import { ascon_cxof128, sha3_256, shake128, shake256 } from '../../src/index.ts';
import { WINDOW_BYTES } from '../../src/runtime/window.ts';
import { BUILDS, concat, expectBytes, expectRefusal, flipBit, hashes, hex } from '../support/algorithms.ts';

const pieces = fc.array(fc.uint8Array({ maxLength: 400, size: 'max' }), { maxLength: 6 });
const long = Uint8Array.from({ length: 3 * WINDOW_BYTES + 5 }, (_, i) => i * 31 + (i >> 8));

describe.each(hashes.flatMap((hash) => BUILDS.map((build) => [hash.name, build, hash.withBuild(build)])))(
  '%s, %s build',
  (name, _, hash) => {
    it('gives the same digest for any split of the input', () => {
      fc.assert(
        fc.property(pieces, (parts) => {
          const hasher = hash.create();
          for (const part of parts) hasher.update(part);
          expectBytes(hasher.digest(), hash(concat(...parts)));
        }),
      );
    });

    it('changes with any flipped bit', () => {
      fc.assert(
        fc.property(fc.uint8Array({ minLength: 1, maxLength: 400, size: 'max' }), fc.nat(), (data, bit) => {
          expect(hex(hash(flipBit(data, bit)))).not.toBe(hex(hash(data)));
        }),
      );
    });

    it('hashes input longer than its window as it does small pieces', () => {
      const hasher = hash.create();
      for (let at = 0; at < long.length; at += 1000) hasher.update(long.subarray(at, at + 1000));
      expectBytes(hash(long), hasher.digest());
      if (name.startsWith('sha')) {
        expectBytes(
          hash(long),
          createHash(name.replace('_', '-'), { outputLength: hash.outputLen }).update(long).digest(),
        );
      }
    });

    it('clones a hasher, and ends one for good', () => {
      const hasher = hash.create().update(long.subarray(0, 13));
      const clone = hasher.clone();
      expectBytes(hasher.update(long.subarray(13, 50)).digest(), hash(long.subarray(0, 50)));
      expectBytes(clone.clone().digest(), hash(long.subarray(0, 13)));
      clone.destroy();
      for (const spent of [hasher, clone]) {
        for (const method of ['update', 'digest', 'clone'])
          expectRefusal(() => spent[method](long), 'INVALID_ARGUMENT', /used after/);
      }
    });

    if (!isExtendable(hash)) return;

    it('squeezes one stream in pieces of any size, across a clone', () => {
      fc.assert(
        fc.property(
          fc.array(fc.oneof(fc.nat(20), fc.nat(400), fc.constant(WINDOW_BYTES + 3)), { maxLength: 6 }),
          (lengths) => {
            let hasher = hash.create().update(long.subarray(0, 9));
            const parts = lengths.map((length) => {
              hasher = hasher.clone();
              return hasher.xof(length);
            });
            const whole = concat(...parts);
            expectBytes(whole, hash(long.subarray(0, 9), { dkLen: whole.length }));
          },
        ),
      );
    });
  },
);

describe('the hash interface', () => {
  const data = Uint8Array.of(1, 2, 3);

  it("has noble's sizes, and serves its HMAC", () => {
    expect(
      [sha3_256, shake128, shake256, ascon_cxof128].map((hash) => [hash.outputLen, hash.blockLen]),
    ).toEqual([
      [32, 136],
      [16, 168],
      [32, 136],
      [32, 8],
    ]);
    expectBytes(hmac(sha3_256, data, long), createHmac('sha3-256', data).update(long).digest());
    expect([data].map(sha3_256)).toEqual([sha3_256(data)]);
  });

  it('applies dkLen and the customization when incremental too', () => {
    const options = { dkLen: 50, customization: long.subarray(0, 256) };
    const output = ascon_cxof128.create(options).update(data).digest();
    expect(output).toHaveLength(50);
    expectBytes(output, ascon_cxof128(data, options));
    expectBytes(ascon_cxof128.create(options).update(data).xofInto(new Uint8Array(50)), output);
  });

  it.each([
    [() => sha3_256('abc'), /sha3_256: data must be a Uint8Array, got a string/],
    [() => sha3_256.create().update([1]), /sha3_256.update: data must be a Uint8Array, got an Array/],
    [() => sha3_256(data, { dkLen: 16 }), /dkLen must be .*32, got 16/],
    [() => sha3_256.create().xof(8), /fixed length/],
    [() => sha3_256.create().digestInto(new Uint8Array(31)), /32 or more, got 31/],
    [() => shake128(data, 64), /options must be an object, got a number/],
    [() => shake128(data, { dkLen: -1 }), /dkLen must be a whole number/],
    [() => shake128.create().xof(1.5), /length must be a whole number/],
    [() => shake128(data, { customization: data }), /takes no customization/],
    [() => ascon_cxof128(data, { customization: long.subarray(0, 257) }), /0 to 256 bytes long, got 257/],
  ])('refuses %s', (action, message) => expectRefusal(action, 'INVALID_ARGUMENT', message));

  it('takes no input once output has begun', () => {
    const hasher = shake128.create();
    hasher.xof(0);
    expectRefusal(() => hasher.update(data), 'INVALID_ARGUMENT', /only xof/);
  });

  it('says when an output is too large to hold', () => {
    expectRefusal(() => shake128(data, { dkLen: 2 ** 53 }), 'LIMIT_EXCEEDED');
  });
});
