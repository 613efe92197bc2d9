import type { Build, Bytes } from '../runtime/types.ts';

/** Options of a cipher. */
export interface CipherOptions {
  /** Bytes of tag, 16 by default. Sender and receiver must agree on it. */
  tagLength?: number;
}

/** A cipher with its key, nonce and associated data. */
export interface Cipher {
  /** Returns ciphertext || tag. A second call throws, since it would reuse the nonce. */
  encrypt(plaintext: Uint8Array): Bytes;
  /** Returns the plaintext, or throws `AUTHENTICATION_FAILED` and releases none of it. */
  decrypt(ciphertext: Uint8Array): Bytes;
}

/** Authenticated encryption. Never use one nonce twice with one key. */
export interface Aead {
  (key: Uint8Array, nonce: Uint8Array, aad?: Uint8Array, options?: CipherOptions): Cipher;
  /** Bytes of key. */
  readonly keyLength: number;
  /** Bytes of nonce: the shortest, where several are allowed. */
  readonly nonceLength: number;
  /** Bytes of tag by default. */
  readonly tagLength: number;
  /** The build that this cipher runs. */
  readonly build: Build;
  /** The same cipher on the given build. */
  withBuild(build: Build): Aead;
}
