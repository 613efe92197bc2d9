import type { AEAD } from 'hpke';
import type { Aead } from '../aead/types.ts';
import { checkBytes } from '../runtime/arguments.ts';
import { AEAD_IDS } from './identifiers.ts';

export function aeadOf(name: keyof typeof AEAD_IDS, aead: Aead): AEAD {
  // Ascon-Keccak takes longer nonces too, but does not authenticate their length. So only one is let in.
  const cipher = (key: Uint8Array, nonce: Uint8Array, aad: Uint8Array) =>
    aead(key, checkBytes(name, 'nonce', nonce, aead.nonceLength), aad);
  return {
    id: AEAD_IDS[name],
    type: 'AEAD',
    name,
    Nk: aead.keyLength,
    Nn: aead.nonceLength,
    Nt: aead.tagLength,
    Seal: async (key, nonce, aad, plaintext) => cipher(key, nonce, aad).encrypt(plaintext),
    Open: async (key, nonce, aad, ciphertext) => cipher(key, nonce, aad).decrypt(ciphertext),
  };
}
