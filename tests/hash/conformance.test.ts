import { describe, expect, it } from 'vitest';
import {
  BUILDS,
  bytes,
  expectBytes,
  hashes,
  readAcvp,
  readJson,
  readRecords,
} from '../support/algorithms.ts';
import { describeWith, testData } from '../support/needs.ts';

describe.each(BUILDS)('%s build', (build) => {
  function expectDigest(name, message, digest, customization) {
    const options = {
      dkLen: digest.length / 2,
      customization: customization === undefined ? undefined : bytes(customization),
    };
    expectBytes(hashes.find((each) => each.name === name).withBuild(build)(bytes(message), options), digest);
  }

  describeWith([testData], 'outside hash vectors', () => {
    it.each([
      ['SHA3-224-2.0', 'sha3_224'],
      ['SHA3-256-2.0', 'sha3_256'],
      ['SHA3-384-2.0', 'sha3_384'],
      ['SHA3-512-2.0', 'sha3_512'],
      ['SHAKE-128-1.0', 'shake128'],
      ['SHAKE-256-1.0', 'shake256'],
      ['Ascon-Hash256-SP800-232', 'ascon_hash256'],
      ['Ascon-XOF128-SP800-232', 'ascon_xof128'],
      ['Ascon-CXOF128-SP800-232', 'ascon_cxof128'],
    ])('ACVP %s', (file, name) => {
      const cases = readAcvp(file);
      expect(cases.length).toBeGreaterThan(0);
      for (const c of cases) expectDigest(name, c.msg.slice(0, c.len / 4), c.md, c.cs);
    });

    it.each([
      ...['hash256', 'xof128', 'cxof128'].map((name) => [`ascon-sp800-232/${name}`, `ascon_${name}`]),
      ...['hash', 'hasha', 'xof', 'xofa'].map((name) => [`ascon-v1.2/${name}`, `ascon_v12_${name}`]),
    ])("the Ascon team's %s", (file, name) => {
      const cases = readRecords(`conformance/${file}.txt`);
      expect(cases.length).toBeGreaterThan(130);
      for (const c of cases) expectDigest(name, c.Msg, c.MD, c.Z);
    });

    it('Ascon hashes at further lengths', () => {
      const { cases } = readJson('schemes/vectors/ascon-hashes.json');
      expect(cases.length).toBeGreaterThan(100);
      for (const c of cases) {
        const name = /\d/.test(c.function) ? `ascon_${c.function}` : `ascon_v12_${c.function}`;
        // A fixed hash squeezed for 64 bytes is no public function. The KEM vectors cover it, as G.
        expectDigest(name, c.msg, name.includes('xof') ? c.out : c.out.slice(0, 64), c.custom);
      }
    });
  });
});
