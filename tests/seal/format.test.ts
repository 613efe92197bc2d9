// Frozen keys and messages of format 1, and a second reader written from docs/seal.md with other libraries.
import { createDecipheriv } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { shake256 } from '@noble/hashes/sha3.js';
import { ml_kem768_x25519 } from '@noble/post-quantum/hybrid.js';
import { describe, expect, it } from 'vitest';
import { open, openStream, seal } from '../../src/seal/index.ts';
import { bytes, concat, expectBytes } from '../support/algorithms.ts';
import { AEADS, CHUNK, expectSame, KEMS, PREAMBLE, pattern, SEALED_CHUNK, through, utf8 } from './support.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const frozen = JSON.parse(fixture('v1.json').toString());
const [{ publicKey, secretKey }] = frozen;

describe('frozen', () => {
  it('fixtures cover every suite', () => {
    expect(frozen.map(({ kem, aead }) => [kem, aead])).toEqual(
      KEMS.flatMap((kem) => AEADS.map((aead) => [kem, aead])),
    );
  });

  it.each(frozen)('keys and message for $kem with $aead still work', async (entry) => {
    const [plaintext, options] = [utf8(entry.plaintext), { aad: utf8(entry.aad) }];
    expectBytes(await open(entry.secretKey, Buffer.from(entry.sealed, 'base64'), options), plaintext);
    expectBytes(await open(entry.secretKey, await seal(entry.publicKey, plaintext)), plaintext);
  });

  it('message of two chunks still opens', async () => {
    const stream = openStream(secretKey, { aad: utf8('frozen') });
    expectSame(await through(stream, fixture('v1-two-chunks.bin')), pattern(CHUNK + 100));
  });
});

describe('the specification', () => {
  const u16 = (value: number) => Uint8Array.of(value >> 8, value);
  const prefixed = (data: Uint8Array) => concat(u16(data.length), data);
  const header = concat(utf8('LKSM'), bytes('01647a00110002'));

  function keyBytes(text: string) {
    const cut = text.lastIndexOf(':') + 1;
    const body = Buffer.from(text.slice(cut), 'base64url');
    expect(body.readUInt32BE(body.length - 4)).toBe(
      crc32(concat(utf8(text.slice(0, cut)), body.subarray(0, -4))),
    );
    return new Uint8Array(body.subarray(0, -4));
  }

  function labeledDerive(ikm: Uint8Array, label: string, context: Uint8Array, dkLen: number) {
    const suiteId = concat(utf8('HPKE'), header.subarray(5));
    return shake256(concat(ikm, utf8('HPKE-v1'), suiteId, prefixed(utf8(label)), u16(dkLen), context), {
      dkLen,
    });
  }

  it('describes the keys', () => {
    expectBytes(ml_kem768_x25519.keygen(keyBytes(secretKey)).publicKey, keyBytes(publicKey));
  });

  it('describes a message', async () => {
    const [plaintext, aad] = [pattern(2 * CHUNK + 3), utf8('context')];
    const sealed = await seal(publicKey, plaintext, { aad });
    expectBytes(sealed.subarray(0, 11), header);

    const sharedSecret = ml_kem768_x25519.decapsulate(sealed.subarray(11, 11 + 1120), keyBytes(secretKey));
    const [secrets, context] = [
      concat(u16(0), prefixed(sharedSecret)),
      concat(bytes('000000'), prefixed(header)),
    ];
    const exporterSecret = labeledDerive(secrets, 'secret', context, 32 + 12 + 64).subarray(32 + 12);
    const exported = (label: string, length: number) =>
      labeledDerive(exporterSecret, 'sec', utf8(label), length);
    expectBytes(sealed.subarray(PREAMBLE - 16, PREAMBLE), exported('key check', 16));

    const secret = exported('chunks', 32 + 12);
    const chunks = [0, 1, 2].map((index) => {
      const chunk = sealed.subarray(PREAMBLE + index * SEALED_CHUNK, PREAMBLE + (index + 1) * SEALED_CHUNK);
      const nonce = secret.slice(32);
      nonce[10] ^= index;
      nonce[11] ^= Number(index === 2);
      const cipher = createDecipheriv('aes-256-gcm', secret.subarray(0, 32), nonce).setAuthTag(
        chunk.subarray(-16),
      );
      if (index === 0) cipher.setAAD(aad);
      return concat(cipher.update(chunk.subarray(0, -16)), cipher.final());
    });
    expectSame(concat(...chunks), plaintext);
  });
});
