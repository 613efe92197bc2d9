import { coefficientBits, type Design } from './parameters.ts';

/** Sizes in bytes, in the layouts of ML-KEM and Rudraksh. */
export interface Sizes {
  publicKey: number;
  secretKey: number;
  cipherText: number;
  /** Also the length of the message, of each seed and of the public key's hash. */
  sharedSecret: number;
}

/** The working memory of a compact hardware design, in bits: section 3.6 of the Rudraksh paper. */
export interface Storage {
  /** Four polynomials: a secret, an entry of the matrix, the twiddle factors and v. */
  polynomials: number;
  /** One vector, for the public key and later for u. */
  vector: number;
  /** The total, with Ascon's state and a buffer as large. */
  ascon: number;
  /** The total, with Keccak's state and a buffer as large. */
  keccak: number;
}

const ASCON_STATE_BITS = 320;
const KECCAK_STATE_BITS = 1600;

const bytes = (bits: number): number => Math.ceil(bits / 8);

/** The secret key holds the secret vector, the public key, its hash and the rejection seed z. */
export function sizesOf({ n, l, q, du, dv, messageBits }: Design): Sizes {
  const seed = bytes(messageBits);
  const vector = bytes(l * n * coefficientBits(q));
  return {
    publicKey: vector + seed,
    secretKey: 2 * vector + 3 * seed,
    cipherText: bytes(l * n * du) + bytes(n * dv),
    sharedSecret: seed,
  };
}

/** The matrix and the secrets are generated as they are needed, so one polynomial of each is held. */
export function storageOf({ n, l, q }: Design): Storage {
  const polynomial = n * coefficientBits(q);
  const [polynomials, vector] = [4 * polynomial, l * polynomial];
  return {
    polynomials,
    vector,
    ascon: polynomials + vector + 2 * ASCON_STATE_BITS,
    keccak: polynomials + vector + 2 * KECCAK_STATE_BITS,
  };
}
