import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { permittedLengths } from '../../scripts/lib/algorithms.ts';
import { binaries as asconBinaries } from '../../src/generated/ascon-aead.ts';
import { binaries as keccakBinaries } from '../../src/generated/ascon-keccak.ts';
import { ascon_aead128, ascon_keccak256 } from '../../src/index.ts';
import { load } from '../../src/runtime/module.ts';
import { WINDOW_BYTES, windowOf } from '../../src/runtime/window.ts';
import {
  anyBytes,
  BUILDS,
  ciphers,
  concat,
  expectBytes,
  expectRefusal,
  flipBit,
} from '../support/algorithms.ts';

const zeros = (length) => new Uint8Array(length);
const text = (minLength) => fc.uint8Array({ minLength, maxLength: 300, size: 'max' });

describe.each(ciphers.flatMap((entry) => BUILDS.map((build) => [entry.name, build, entry])))(
  '%s, %s build',
  (name, build, entry) => {
    const aead = entry.withBuild(build);
    const { nonce: nonces, tag: tags } = permittedLengths(entry);
    const messages = (minLength) =>
      fc.record({
        key: anyBytes(aead.keyLength),
        nonce: fc.uint8Array({ minLength: nonces[0], maxLength: nonces[1], size: 'max' }),
        aad: text(minLength),
        plaintext: text(minLength),
        tagLength: fc.integer({ min: tags[0], max: tags[1] }),
      });
    const cipherFor = ({ key, nonce, aad, tagLength }) => aead(key, nonce, aad, { tagLength });

    /** Encrypts through the module's own functions, which unlike the public API take data in pieces. */
    function encryptInPieces({ key, nonce, tagLength }, aadParts, textParts) {
      const instance = load(name, name.includes('keccak') ? keccakBinaries : asconBinaries, build);
      const { call } = instance;
      const { feed, transform, drain } = windowOf(instance);
      feed(concat(key, nonce), () => call.start(instance.addressOf(`lk_${name}`), nonce.length, tagLength));
      for (const part of aadParts) feed(part, call.absorb);
      call.end_data();
      const outputs = [...textParts.map((part) => zeros(part.length)), zeros(tagLength)];
      for (const [i, part] of textParts.entries()) transform(part, outputs[i], call.encrypt);
      drain(outputs.at(-1), call.finish);
      return concat(...outputs);
    }

    it('round-trips with every permitted nonce and tag length', () => {
      for (let nonce = nonces[0]; nonce <= nonces[1]; nonce++) {
        for (let tagLength = tags[0]; tagLength <= tags[1]; tagLength++) {
          const cipher = aead(zeros(aead.keyLength), zeros(nonce).fill(nonce), undefined, { tagLength });
          const sealed = cipher.encrypt(Uint8Array.of(1, 2, 3));
          expect(sealed).toHaveLength(3 + tagLength);
          expectBytes(cipher.decrypt(sealed), '010203');
        }
      }
    });

    it('gives the same output for any split of the input', () => {
      const parts = fc.array(text(0), { maxLength: 4 });
      fc.assert(
        fc.property(messages(0), parts, parts, (message, aadParts, textParts) => {
          const cipher = cipherFor({ ...message, aad: concat(...aadParts) });
          const sealed = cipher.encrypt(concat(...textParts));
          expectBytes(encryptInPieces(message, aadParts, textParts), sealed);
          expectBytes(cipher.decrypt(sealed), concat(...textParts));
        }),
      );
    });

    it('passes messages and associated data longer than its window', () => {
      const long = Uint8Array.from({ length: 2 * WINDOW_BYTES + 77 }, (_, i) => i * 13 + (i >> 8));
      const parts = Array.from({ length: 33 }, (_, i) => long.subarray(1000 * i, 1000 * (i + 1)));
      const message = { key: zeros(aead.keyLength), nonce: zeros(16), aad: long, tagLength: 16 };
      const sealed = cipherFor(message).encrypt(long);
      expectBytes(sealed, encryptInPieces(message, parts, parts));
      expectBytes(cipherFor(message).decrypt(sealed), long);
    });

    it('refuses any flipped bit, and a cut or extended message', () => {
      fc.assert(
        fc.property(messages(1), fc.nat(), (message, bit) => {
          const sealed = cipherFor(message).encrypt(message.plaintext);
          for (const field of ['key', 'nonce', 'aad']) {
            const cipher = cipherFor({ ...message, [field]: flipBit(message[field], bit) });
            expectRefusal(() => cipher.decrypt(sealed), 'AUTHENTICATION_FAILED');
          }
          const inTag = 8 * message.plaintext.length + (bit % (8 * message.tagLength));
          const cut = sealed.subarray(0, bit % sealed.length);
          for (const changed of [
            flipBit(sealed, bit),
            flipBit(sealed, inTag),
            cut,
            concat(sealed, zeros(1)),
          ]) {
            expectRefusal(() => cipherFor(message).decrypt(changed), 'AUTHENTICATION_FAILED');
          }
        }),
      );
    });

    it('refuses lengths outside its ranges', () => {
      const key = zeros(aead.keyLength);
      const refuses = (action, argument) =>
        expectRefusal(action, 'INVALID_ARGUMENT', new RegExp(`^${name}: ${argument} must be`));
      for (const length of [key.length - 1, key.length + 1])
        refuses(() => aead(zeros(length), zeros(16)), 'key');
      for (const length of [nonces[0] - 1, nonces[1] + 1]) refuses(() => aead(key, zeros(length)), 'nonce');
      for (const tagLength of [tags[0] - 1, tags[1] + 1, 16.5, '16'])
        refuses(() => aead(key, zeros(16), undefined, { tagLength }), 'tagLength');
      refuses(() => aead(key, zeros(16), 'header'), 'aad');
    });
  },
);

describe('a cipher object', () => {
  it('encrypts once, and a refused call does not count', () => {
    const cipher = ascon_aead128(zeros(16), zeros(16));
    expectRefusal(() => cipher.encrypt('text'), 'INVALID_ARGUMENT', /plaintext must be a Uint8Array/);
    expect(cipher.encrypt(zeros(1))).toHaveLength(17);
    expectRefusal(() => cipher.encrypt(zeros(1)), 'INVALID_ARGUMENT', /reuse the nonce/);
  });

  it('is not affected by later changes to its arguments', () => {
    const inputs = [Buffer.alloc(16), Buffer.alloc(16), Buffer.alloc(4)];
    const cipher = ascon_aead128(...inputs);
    for (const input of inputs) input.fill(9);
    expectBytes(cipher.encrypt(zeros(5)), ascon_aead128(zeros(16), zeros(16), zeros(4)).encrypt(zeros(5)));
  });

  it("does not authenticate the length of Ascon-Keccak's nonce, as the docs warn", () => {
    const sealed = ascon_keccak256(zeros(32), zeros(16)).encrypt(zeros(5));
    expectBytes(ascon_keccak256(zeros(32), zeros(17)).decrypt(sealed), zeros(5));
  });
});
