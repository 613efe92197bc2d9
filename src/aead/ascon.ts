import { binaries } from '../generated/ascon-aead.ts';
import { defineAead } from './define.ts';
import type { Aead } from './types.ts';

/** Ascon-AEAD128 (SP 800-232). Key and nonce are 16 bytes, and the tag may be cut to 8. */
export const ascon_aead128: Aead = /* @__PURE__ */ defineAead({
  name: 'ascon_aead128',
  keyLength: 16,
  shortestTag: 8,
  binaries,
});

/** Ascon-128 of version 1.2. Key, nonce and tag are 16 bytes. It differs from Ascon-AEAD128. */
export const ascon_v12_128: Aead = /* @__PURE__ */ defineAead({
  name: 'ascon_v12_128',
  keyLength: 16,
  shortestTag: 16,
  binaries,
});

/** Ascon-128a of version 1.2. Key, nonce and tag are 16 bytes. It differs from Ascon-AEAD128. */
export const ascon_v12_128a: Aead = /* @__PURE__ */ defineAead({
  name: 'ascon_v12_128a',
  keyLength: 16,
  shortestTag: 16,
  binaries,
});
