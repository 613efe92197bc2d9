import { describe, expect, it } from 'vitest';
import { ascon_aead128 } from '../../src/index.ts';
import {
  BUILDS,
  bytes,
  ciphers,
  expectBytes,
  readAcvp,
  readJson,
  readRecords,
} from '../support/algorithms.ts';
import { describeWith, testData } from '../support/needs.ts';

describe.each(BUILDS)('%s build', (build) => {
  function expectBothWays(name, key, nonce, aad, plaintext, sealed) {
    const tagLength = (sealed.length - plaintext.length) / 2;
    const cipher = ciphers.find((each) => each.name === name).withBuild(build)(
      bytes(key),
      bytes(nonce),
      bytes(aad),
      { tagLength },
    );
    expectBytes(cipher.encrypt(bytes(plaintext)), sealed);
    expectBytes(cipher.decrypt(bytes(sealed)), plaintext);
  }

  describeWith([testData], 'outside cipher vectors', () => {
    it.each([
      ['ascon-sp800-232/aead128', 'ascon_aead128'],
      ['ascon-v1.2/ascon128', 'ascon_v12_128'],
      ['ascon-v1.2/ascon128a', 'ascon_v12_128a'],
    ])("the Ascon team's %s", (file, name) => {
      const cases = readRecords(`conformance/${file}.txt`);
      expect(cases).toHaveLength(1089);
      for (const c of cases) expectBothWays(name, c.Key, c.Nonce, c.AD, c.PT, c.CT);
    });

    it.each([256, 512])('Ascon-Keccak %i', (bits) => {
      const { cases } = readJson(`schemes/vectors/ascon-keccak-${bits}.json`);
      expect(cases.length).toBeGreaterThan(100);
      for (const c of cases) expectBothWays(`ascon_keccak${bits}`, c.key, c.nonce, c.ad, c.pt, c.ct + c.tag);
    });

    it('ACVP Ascon-AEAD128, where a tag of part of a byte is checked by encrypting', () => {
      const cases = readAcvp('Ascon-AEAD128-SP800-232');
      expect(cases).toHaveLength(14);
      for (const c of cases) {
        const mask = bytes(c.secondKey);
        const nonce = bytes(c.nonce).map((byte, i) => byte ^ (mask[i] ?? 0));
        const cipher = (options) => ascon_aead128.withBuild(build)(bytes(c.key), nonce, bytes(c.ad), options);
        const sealed = cipher().encrypt(bytes(c.pt));
        const lowBits = (tag) =>
          BigInt.asUintN(
            c.tagLen,
            tag.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n),
          );
        const matches =
          Buffer.from(sealed.subarray(0, -16)).equals(bytes(c.ct)) &&
          lowBits(sealed.subarray(-16)) === lowBits(bytes(c.tag));
        expect(matches, `case ${c.tcId}`).toBe(c.testPassed ?? true);
        if (c.tagLen % 8 === 0)
          expectBytes(cipher({ tagLength: c.tagLen / 8 }).decrypt(bytes(c.ct + c.tag)), c.pt);
      }
    });
  });
});
