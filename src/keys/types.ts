import type { Kem } from '../kem/types.ts';
import type { Bytes } from '../runtime/types.ts';

/** How PKCS#8 holds a secret key: as its 64-byte seed, as FIPS 203's decapsulation key, or as both. */
export type SecretKeyForm = 'seed' | 'expanded' | 'both';

/** Options of `exportSecretKey`. */
export interface SecretKeyOptions {
  /** By default `seed`, the only form that Chromium imports; or `expanded` if no seed was given. */
  form?: SecretKeyForm;
}

/** An ML-KEM key as a JSON Web Key. `pub` and `priv` are base64url, and `priv` is the seed. */
export type Jwk = { kty: 'AKP'; alg: string; pub: string; priv?: string };

/** What `importKey` read. A secret key also gives its public key, and its seed unless it came expanded. */
export interface ImportedKey {
  kem: Kem;
  publicKey: Bytes;
  secretKey?: Bytes;
  seed?: Bytes;
}

/** The parts that a file states, not yet checked. There is at least one. */
export interface KeyParts {
  kem: Kem;
  publicKey?: Uint8Array;
  secretKey?: Uint8Array;
  seed?: Uint8Array;
}
