import { ml_kem512, ml_kem768, ml_kem1024 } from '@noble/post-quantum/ml-kem.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { accumulate } from '../../scripts/lib/accumulate.ts';
import { getKem, kems } from '../../src/index.ts';
import { anyBytes, BUILDS, expectBytes, flipBit, hex } from '../support/algorithms.ts';

describe.each(kems)('$name', (entry) => {
  const seeds = anyBytes(entry.lengths.seed);
  const messages = anyBytes(entry.lengths.msg);

  it('gives the same bytes on both builds over 300 exchanges', () => {
    expect(accumulate(entry.withBuild('simd'), 300)).toBe(accumulate(entry.withBuild('plain'), 300));
  });

  describe.each(BUILDS)('%s build', (build) => {
    const kem = entry.withBuild(build);
    const exchanges = fc.tuple(seeds, messages).map(([seed, msg]) => {
      const keys = kem.keygen(seed);
      return { ...keys, msg, ...kem.encapsulate(keys.publicKey, msg) };
    });

    it('round-trips, with the stated lengths', () => {
      fc.assert(
        fc.property(exchanges, (exchange) => {
          expectBytes(kem.decapsulate(exchange.cipherText, exchange.secretKey), exchange.sharedSecret);
          expectBytes(kem.getPublicKey(exchange.secretKey), exchange.publicKey);
          for (const [name, value] of Object.entries(exchange)) expect(value).toHaveLength(kem.lengths[name]);
        }),
      );
    });

    it('gives another secret for a wrong secret key', () => {
      fc.assert(
        fc.property(exchanges, fc.nat(127), ({ seed, cipherText, sharedSecret }, bit) => {
          const other = kem.keygen(flipBit(seed, bit));
          expect(hex(kem.decapsulate(cipherText, other.secretKey))).not.toBe(hex(sharedSecret));
        }),
      );
    });

    it('gives a secret that depends on z for a changed ciphertext, prepared or not', () => {
      const bits = fc.integer({ min: 0, max: 8 * kem.lengths.cipherText - 1 });
      fc.assert(
        fc.property(exchanges, bits, ({ publicKey, secretKey, cipherText, sharedSecret }, bit) => {
          const changed = flipBit(cipherText, bit);
          const rejected = kem.decapsulate(changed, secretKey);
          expect(hex(rejected)).not.toBe(hex(sharedSecret));
          expectBytes(kem.prepare(publicKey).decapsulate(changed, secretKey), rejected);
          const otherZ = flipBit(secretKey, 8 * secretKey.length - 1);
          expect(hex(kem.decapsulate(changed, otherZ))).not.toBe(hex(rejected));
          expectBytes(kem.decapsulate(cipherText, otherZ), sharedSecret);
        }),
      );
    });

    it('keeps prepared keys apart, and they agree with the plain calls', () => {
      fc.assert(
        fc.property(exchanges, exchanges, (a, b) => {
          const prepared = [a, b].map((exchange) => kem.prepare(exchange.publicKey));
          for (const [i, exchange] of [a, b].entries()) {
            expectBytes(prepared[i].encapsulate(exchange.msg).cipherText, exchange.cipherText);
            expectBytes(
              prepared[i].decapsulate(exchange.cipherText, exchange.secretKey),
              exchange.sharedSecret,
            );
          }
        }),
        { numRuns: 10 },
      );
    });
  });
});

describe.each([512, 768, 1024])('ML-KEM-%i and @noble/post-quantum', (level) => {
  const theirs = { 512: ml_kem512, 768: ml_kem768, 1024: ml_kem1024 }[level];

  it.each(BUILDS)('exchange secrets in both directions on the %s build', (build) => {
    const ours = getKem(`ML-KEM-${level}`).withBuild(build);
    fc.assert(
      fc.property(anyBytes(64), anyBytes(32), fc.nat(), fc.boolean(), (seed, msg, bit, weSend) => {
        const [sender, receiver] = weSend ? [ours, theirs] : [theirs, ours];
        const { publicKey, secretKey } = receiver.keygen(seed);
        const { cipherText, sharedSecret } = sender.encapsulate(publicKey, msg);
        expectBytes(receiver.decapsulate(cipherText, secretKey), sharedSecret);
        const changed = flipBit(cipherText, bit);
        expectBytes(ours.decapsulate(changed, secretKey), theirs.decapsulate(changed, secretKey));
      }),
      { numRuns: 100 },
    );
  });

  it.each(BUILDS)('agree on a secret key whose s is not reduced, on the %s build', (build) => {
    const ours = getKem(`ML-KEM-${level}`).withBuild(build);
    const { publicKey, secretKey } = ours.keygen(new Uint8Array(64));
    const { cipherText, sharedSecret } = ours.encapsulate(publicKey, new Uint8Array(32));
    // Adds q to every even coefficient that has room for it: ByteDecode12 takes it off again.
    const view = new DataView(secretKey.buffer);
    for (let at = 0; at < publicKey.length - 32; at += 3) {
      const word = view.getUint16(at, true);
      if ((word & 0xfff) + 3329 < 4096) view.setUint16(at, word + 3329, true);
    }
    expectBytes(ours.decapsulate(cipherText, secretKey), sharedSecret);
    expectBytes(theirs.decapsulate(cipherText, secretKey), sharedSecret);
  });
});
