import type { ParameterSet } from './parameters.ts';

/** What one attack costs in the core-SVP model: a single call to a sieve in dimension `blockSize`. */
export interface Attack {
  /** The BKZ block size of the quantum attack. */
  blockSize: number;
  quantumBits: number;
  classicalBits: number;
}

/** The cheaper attack's cost, and each one's. */
export interface Security {
  quantumBits: number;
  classicalBits: number;
  primal: Attack;
  dual: Attack;
}

// A sieve in dimension b takes 2^(c·b) steps, and leaves 2^(0.2075·b) short vectors.
const QUANTUM_SIEVE = Math.log2(13 / 9) / 2;
const CLASSICAL_SIEVE = Math.log2(3 / 2) / 2;
const SIEVE_OUTPUT = Math.log2(4 / 3) / 2;

/** The formula for δ holds from about here. Anything that this block size breaks is broken in practice. */
export const SMALLEST_BLOCK = 50;

/** ln δ, the root Hermite factor that BKZ reaches with block size b. */
function logDelta(blockSize: number): number {
  const b = Math.max(blockSize, SMALLEST_BLOCK);
  return (Math.log(Math.PI * b) / b + Math.log(b / (2 * Math.PI * Math.E))) / (2 * b - 2);
}

/** Core-SVP security against the primal and dual attacks on the public key's LWE problem. */
export function securityOf({ n, l, q, eta1 }: Pick<ParameterSet, 'n' | 'l' | 'q' | 'eta1'>): Security {
  const secrets = n * l;
  const largest = 2 * secrets + n;
  const logQ = Math.log(q);
  const logSigma = Math.log(eta1 / 2) / 2;

  /** By bisection: each test below holds from some block size on. Failing that, the whole lattice. */
  const leastBlock = (suffices: (b: number) => boolean): number => {
    let [low, high] = [Math.min(SMALLEST_BLOCK, largest), largest];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (suffices(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  };

  /** The least ln(δ^d · q^(N/d)) over the dimensions d = N + m, which both attacks want. It is convex in d. */
  const shortest = (b: number, delta: number): number => {
    const at = (wanted: number): number => {
      const d = Math.min(largest, Math.max(wanted, b, secrets + 1));
      return d * delta + (secrets / d) * logQ;
    };
    const ideal = Math.sqrt((secrets * logQ) / delta);
    return Math.min(at(Math.floor(ideal)), at(Math.ceil(ideal)));
  };

  // σ√b < δ^(2b-d-1) · q^(m/d)
  const primalBlock = leastBlock((b) => {
    const delta = logDelta(b);
    return logSigma + Math.log(b) / 2 < (2 * b - 1) * delta + logQ - shortest(b, delta);
  });

  /** A dual vector distinguishes with advantage exp(-2π²τ²), and the attack needs its inverse square of them. */
  const dualBits = (b: number, sieve: number): number => {
    const delta = logDelta(b);
    const tau = Math.exp(shortest(b, delta) - delta + logSigma - logQ);
    return sieve * b + Math.max(0, (4 * Math.PI ** 2 * tau ** 2) / Math.LN2 - SIEVE_OUTPUT * b);
  };
  const dualBlock = (sieve: number): number =>
    leastBlock((b) => dualBits(b + 1, sieve) >= dualBits(b, sieve));

  const primal = {
    blockSize: primalBlock,
    quantumBits: QUANTUM_SIEVE * primalBlock,
    classicalBits: CLASSICAL_SIEVE * primalBlock,
  };
  const blockSize = dualBlock(QUANTUM_SIEVE);
  const dual = {
    blockSize,
    quantumBits: dualBits(blockSize, QUANTUM_SIEVE),
    classicalBits: dualBits(dualBlock(CLASSICAL_SIEVE), CLASSICAL_SIEVE),
  };
  return {
    quantumBits: Math.min(primal.quantumBits, dual.quantumBits),
    classicalBits: Math.min(primal.classicalBits, dual.classicalBits),
    primal,
    dual,
  };
}
