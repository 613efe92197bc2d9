import { nttSupport } from './ntt.ts';
import type { Design } from './parameters.ts';
import { ASCON_RATE, meanMatrixBlocks, noiseBytes, type PerOperation } from './permutations.ts';
import { sizesOf } from './sizes.ts';

/** The Ascon core runs a round a cycle. */
const PERMUTATION_CYCLES = 12;

/** The cycles of the steps that the schedule is made of. */
export interface FpgaSteps {
  /** Sampling a polynomial of the key's noise. */
  secret: number;
  /** Sampling a polynomial of the ciphertext's noise. */
  error: number;
  /** Sampling an entry of the matrix, on average. */
  entry: number;
  /** An NTT or its inverse. */
  transform: number;
  /** Multiplying two transformed polynomials and accumulating. */
  product: number;
  /** Adding, encoding, decoding, compressing or decompressing a polynomial. */
  pass: number;
}

/** As the paper counts, every block absorbed and every block squeezed costs a permutation. */
const spongeCycles = (input: number, outputBlocks: number): number =>
  PERMUTATION_CYCLES * (Math.floor(input / ASCON_RATE) + 1 + outputBlocks);

const hashCycles = (input: number, output: number): number =>
  spongeCycles(input, Math.ceil(output / ASCON_RATE));

/** One Ascon core and one butterfly unit with one multiplier. Undefined where q allows no NTT. */
export function fpgaSteps(design: Design): FpgaSteps | undefined {
  const { n, q, eta1, eta2 } = design;
  const { kind, layers } = nttSupport(n, q);
  if (kind === 'none') return undefined;
  const seed = sizesOf(design).sharedSecret;
  // What an incomplete NTT leaves is multiplied by Karatsuba's method, then folded by a twiddle factor.
  const factors = 2 ** layers;
  const degree = n / factors;
  return {
    secret: hashCycles(seed + 1, noiseBytes(n, eta1)),
    error: hashCycles(seed + 1, noiseBytes(n, eta2)),
    entry: spongeCycles(seed + 2, meanMatrixBlocks(n, q, ASCON_RATE)),
    transform: (n / 2) * layers,
    product: factors * (3 ** Math.log2(degree) + degree - 1),
    pass: n,
  };
}

/**
 * The cycles of the schedule in sections 4.3 to 4.5 of the Rudraksh paper, from its steps alone: nothing is
 * fitted to its totals. The two units overlap where the text says that they do, and nowhere else.
 */
export function fpgaCyclesOf(design: Design): PerOperation | null {
  const steps = fpgaSteps(design);
  if (!steps) return null;
  const { secret, error, entry, transform, product, pass } = steps;
  const { l } = design;
  const { publicKey, cipherText, sharedSecret: seed } = sizesOf(design);

  // No secret is stored. Each is sampled anew during the last product, and transformed while the entry is sampled.
  const nextSecret = Math.max(secret, product);
  const matrix = l * l * (nextSecret + Math.max(entry, transform));
  // A polynomial of the ciphertext: transform back, add noise, compress.
  const finish = transform + error + 2 * pass;
  const encrypt = matrix + l * finish + l * (nextSecret + transform) + finish + pass;
  // Decompress, transform and multiply each of u; transform back; decompress v, subtract, decode.
  const decrypt = l * (pass + transform + product) + transform + 3 * pass;

  const hashKey = hashCycles(publicKey, seed);
  const deriveCoins = hashCycles(2 * seed, 2 * seed);
  return {
    keygen: Math.round(matrix + l * (secret + transform + pass) + hashKey),
    encaps: Math.round(hashKey + deriveCoins + encrypt),
    decaps: Math.round(decrypt + deriveCoins + encrypt + hashCycles(cipherText + seed, seed)),
  };
}
