import { binaries } from '../generated/ascon-keccak.ts';
import { defineAead } from './define.ts';
import type { Aead } from './types.ts';

export { type ErrorCode, LightKemError } from '../runtime/errors.ts';
export type { Build } from '../runtime/types.ts';
export type { Aead, Cipher, CipherOptions } from './types.ts';

/**
 * Experimental: Ascon-Keccak 256 (Müller). The key is 32 bytes; nonce and tag are 16 to 32.
 * The nonce's length is not authenticated: N and N || 00 are the same nonce. Keep to one length per key.
 */
export const ascon_keccak256: Aead = /* @__PURE__ */ defineAead({
  name: 'ascon_keccak256',
  keyLength: 32,
  shortestTag: 16,
  binaries,
});

/**
 * Experimental: Ascon-Keccak 512 (Müller). The key is 64 bytes; nonce and tag are 16 to 64.
 * The nonce's length is not authenticated: N and N || 00 are the same nonce. Keep to one length per key.
 */
export const ascon_keccak512: Aead = /* @__PURE__ */ defineAead({
  name: 'ascon_keccak512',
  keyLength: 64,
  shortestTag: 16,
  binaries,
});
