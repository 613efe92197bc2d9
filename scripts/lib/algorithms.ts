// Every hash and cipher that the package exports, found by shape, so that tests and tools miss no new one.
import type { Aead, CxofOptions, Xof } from '../../src/index.ts';
import * as lightkem from '../../src/index.ts';

const having = (property: string): unknown[] => Object.values(lightkem).filter((value) => property in value);

export const hashes = having('blockLen') as Xof<CxofOptions>[];
export const ciphers = having('keyLength') as Aead[];

export const isExtendable = (hash: Xof): boolean => /xof|shake/.test(hash.name);

/** The shortest and longest nonce and tag that a cipher allows. */
export function permittedLengths(cipher: Aead): { nonce: [number, number]; tag: [number, number] } {
  return {
    nonce: [16, cipher.keyLength],
    tag: [cipher === lightkem.ascon_aead128 ? 8 : 16, cipher.keyLength],
  };
}
