import { coefficientBits, type Design } from './parameters.ts';
import { sizesOf } from './sizes.ts';

/** A figure for each of a KEM's operations. */
export interface PerOperation {
  keygen: number;
  encaps: number;
  decaps: number;
}

/** Mean calls of the permutation. Rejection sampling makes them fractional. */
export interface Permutations {
  keccak: PerOperation;
  ascon: PerOperation;
}

/** One key exchange: all three operations. */
export const totalOf = ({ keygen, encaps, decaps }: PerOperation): number => keygen + encaps + decaps;

/** Bytes per permutation in each role. `hash` serves H, J and the noise. */
interface Rates {
  hash: number;
  g: number;
  matrix: number;
}

/** Bytes that one Ascon permutation absorbs or yields. */
export const ASCON_RATE = 8;

const ASCON_RATES: Rates = { hash: ASCON_RATE, g: ASCON_RATE, matrix: ASCON_RATE };
/** SHA3-256 and SHAKE256, SHA3-512, and SHAKE128. */
const KECCAK_RATES: Rates = { hash: 136, g: 72, matrix: 168 };

/** From this length on, key generation expands one seed with G, as ML-KEM does. Rudraksh draws two seeds. */
const EXPANDED_SEED_BYTES = 32;

/** Bytes of hash output that one polynomial of noise takes. */
export const noiseBytes = (n: number, eta: number): number => (2 * eta * n) / 8;

/** The mean number of output blocks until rejection sampling has accepted n coefficients. */
export function meanMatrixBlocks(n: number, q: number, rate: number): number {
  const bits = coefficientBits(q);
  const accepted = q / 2 ** bits;
  // The number of draws is negative binomial. Past its mean, chances below e^-40 add nothing.
  let logChance = n * Math.log(accepted);
  let mean = 0;
  for (let draws = n; draws <= n / accepted || logChance > -40; draws++) {
    mean += Math.exp(logChance) * Math.ceil((draws * bits) / (8 * rate));
    logChance += Math.log(((1 - accepted) * draws) / (draws - n + 1));
  }
  // Rounding errors in the chances would otherwise turn a sure 3 into 2.9999999999999996.
  return Math.round(mean * 2 ** 30) / 2 ** 30;
}

function count(design: Design, rates: Rates): PerOperation {
  const { n, l, q, eta1, eta2 } = design;
  const { publicKey, cipherText, sharedSecret: seed } = sizesOf(design);

  // The initial state is stored. Each full block of input costs a call; the padded one yields the first output.
  const absorb = (length: number, rate: number): number => Math.floor(length / rate);
  const hash = (input: number, output: number, rate: number): number =>
    absorb(input, rate) + Math.ceil(output / rate);
  // A seed's full blocks are absorbed once for all its polynomials; the rest goes in with each one's indices.
  const afterSeed = (indices: number, rate: number): number => absorb((seed % rate) + indices, rate);

  const entry = afterSeed(2, rates.matrix) + meanMatrixBlocks(n, q, rates.matrix);
  const matrix = absorb(seed, rates.matrix) + l * l * entry;
  const noise = (eta: number): number =>
    afterSeed(1, rates.hash) + Math.ceil(noiseBytes(n, eta) / rates.hash);
  const noiseSeed = absorb(seed, rates.hash);

  const expandSeed = seed >= EXPANDED_SEED_BYTES ? hash(seed + 1, 2 * seed, rates.g) : 0;
  const hashKey = hash(publicKey, seed, rates.hash);
  // The secret and the errors may differ in width, so each series absorbs the seed.
  const encrypt = matrix + 2 * noiseSeed + l * noise(eta1) + (l + 1) * noise(eta2);
  const encaps = hashKey + hash(2 * seed, 2 * seed, rates.g) + encrypt;
  return {
    keygen: expandSeed + matrix + noiseSeed + 2 * l * noise(eta1) + hashKey,
    encaps,
    // It encrypts again, hashes the public key to check the secret key, and derives the rejection secret.
    decaps: encaps + hash(seed + cipherText, seed, rates.hash),
  };
}

/** The Ascon permutations that this library's code would run for the design. */
export const asconPermutations = (design: Design): PerOperation => count(design, ASCON_RATES);

/** The permutations that this library's code would run for the design, with either sponge. */
export function permutationsOf(design: Design): Permutations {
  return { keccak: count(design, KECCAK_RATES), ascon: asconPermutations(design) };
}
