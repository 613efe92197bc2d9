import { LightKemError } from '../runtime/errors.ts';
import {
  binomialLaw,
  intervalProbability,
  type Law,
  productLaw,
  radiusOf,
  repeatedSumLaw,
  sumLaw,
} from './law.ts';
import type { Design } from './parameters.ts';
import { roundingCells, roundingErrors, signedRoundingLaw } from './rounding.ts';

/** Convolution takes time in the square of the width; this many values take about a tenth of a second. */
const MAX_WIDTH = 20_000;

/** Tails are trimmed at 2^-depth. A shallow pass is cheap, and is enough where failures are common. */
const DEPTHS = [64, 160, 320];

/** A result stands once the trimmed tails could not change it by a thousandth. */
const TOLERANCE = 2 ** -10;

/** The law of the decryption noise at a given depth; undefined if it is too wide. It does not depend on dv. */
export type Noise = (depth: number) => Law | undefined;

/** The largest error that the decoder corrects. */
const marginOf = ({ q, B }: Design): number => q / 2 ** (B + 1);

function noiseDeviation({ n, l, q, eta1, eta2, du }: Design): number {
  const rounding = Math.max(0, (q / 2 ** du) ** 2 - 1) / 12;
  return Math.sqrt(n * l * (eta1 / 2) * (eta1 / 2 + eta2 / 2 + rounding));
}

/** One coefficient of e·y - s·(e1 + cu) + e2, where cu is the rounding error of u: a sum of n·l like terms. */
export function decryptionNoise(design: Design): Noise {
  const { n, l, q, eta1, eta2, du } = design;
  const convolve: Noise = (depth) => {
    // Spares the work where even a normal law's tails, or a single term, would not fit.
    const termWidth = eta1 * (q / 2 ** du);
    const normalWidth = 2 * noiseDeviation(design) * Math.sqrt(depth);
    if (Math.max(termWidth, Math.min(normalWidth, n * l * termWidth)) > MAX_WIDTH) return undefined;
    const [secret, error] = [binomialLaw(eta1), binomialLaw(eta2)];
    const errorOfU = sumLaw(error, signedRoundingLaw(q, du));
    const term = sumLaw(productLaw(secret, secret), productLaw(secret, errorOfU));
    const sum = repeatedSumLaw(term, n * l, 2 ** -depth, MAX_WIDTH);
    return sum && sumLaw(sum, error);
  };
  const laws = new Map<number, Law | undefined>();
  return (depth) => {
    if (!laws.has(depth)) laws.set(depth, convolve(depth));
    return laws.get(depth);
  };
}

/** The chance that the noise plus v's rounding error moves a uniform symbol out of its cell, modulo q. */
function coefficientFailure(noise: Law, { q, dv, B }: Design): number {
  const between = intervalProbability(noise);
  const reach = radiusOf(noise);
  const shifts = roundingErrors(q, dv);
  let failure = 0;
  for (const { from, to, count } of roundingCells(q, B)) {
    const gap = q - (to - from + 1);
    for (let shift = -shifts.radius; shift <= shifts.radius; shift++) {
      // The wrong values form one run, which recurs every q. Start at the first that the noise reaches.
      let start = to + 1 - shift;
      start -= q * Math.floor((start + gap - 1 + reach) / q);
      let wrong = 0;
      for (; start <= reach; start += q) wrong += between(start, start + gap - 1);
      failure += wrong * (shifts.mass[shifts.radius + shift] as number) * count;
    }
  }
  return failure / 2 ** B;
}

/** log2 of the chance that a majority of `copies` is wrong, each with chance p. A coin settles a tie. */
export function log2VoteFailure(p: number, copies: number): number {
  if (p <= 0 || p >= 1) return p <= 0 ? -Infinity : 0;
  const terms: number[] = [];
  let log2Ways = 0;
  for (let wrong = copies; 2 * wrong >= copies; wrong--) {
    const tie = 2 * wrong === copies ? 1 : 0;
    terms.push(log2Ways + wrong * Math.log2(p) + (copies - wrong) * Math.log2(1 - p) - tie);
    log2Ways += Math.log2(wrong / (copies - wrong + 1));
  }
  const largest = Math.max(...terms);
  return largest + Math.log2(terms.reduce((sum, term) => sum + 2 ** (term - largest), 0));
}

const symbolsOf = ({ messageBits, B }: Design): number => Math.ceil(messageBits / B);

/** How many coefficients carry each symbol of the message. */
export const repetitionsOf = (design: Design): number => Math.floor(design.n / symbolsOf(design));

/** The union bound over the message's symbols. */
function log2MessageFailure(perCoefficient: number, design: Design): number {
  return Math.min(0, Math.log2(symbolsOf(design)) + log2VoteFailure(perCoefficient, repetitionsOf(design)));
}

/** Ever tighter bounds on a coefficient's failure, until the depths run out or the noise gets too wide. */
function* brackets(design: Design, noise: Noise): Generator<{ low: number; high: number; depth: number }> {
  for (const depth of DEPTHS) {
    const law = noise(depth);
    if (!law) return;
    const low = coefficientFailure(law, design);
    yield { low, high: low + Math.max(law.lost, 2 ** -depth), depth };
  }
}

function tooWide(design: Design): LightKemError {
  return new LightKemError(
    'LIMIT_EXCEEDED',
    `estimate: the decryption noise spreads over more than ${MAX_WIDTH} values, the limit for exact ` +
      `convolution (its standard deviation is about ${Math.round(noiseDeviation(design))}, and the ` +
      `decoder tolerates ${Math.round(marginOf(design))}); raise du, or lower q, the noise widths or n × l`,
  );
}

/** log2 of the chance that decryption fails. It is only an upper bound if it lies below the deepest pass. */
export function failureOf(design: Design): { log2Failure: number; failureIsUpperBound: boolean } {
  let bound: number | undefined;
  for (const { low, high, depth } of brackets(design, decryptionNoise(design))) {
    const log2Failure = log2MessageFailure(high, design);
    if (high - low <= low * TOLERANCE) return { log2Failure, failureIsUpperBound: false };
    // The shallowest pass alone proves too little to report.
    if (depth !== DEPTHS[0]) bound = log2Failure;
  }
  if (bound === undefined) throw tooWide(design);
  return { log2Failure: bound, failureIsUpperBound: true };
}

/**
 * Whether the noise is so wide that a convolution would be wasted. It is a sum of hundreds of terms, so its
 * tail is near a normal one's; this grants it twice as many bits of reliability, and eight more.
 */
export function isHopeless(design: Design, log2Bound: number): boolean {
  const normalBits = (marginOf(design) / noiseDeviation(design)) ** 2 / (2 * Math.LN2);
  return log2MessageFailure(2 ** -(2 * normalBits + 8), design) > log2Bound;
}

/** Whether decryption is shown to fail with a chance of at most 2^log2Bound. Goes no deeper than that needs. */
export function failsAtMost(design: Design, log2Bound: number, noise: Noise): boolean {
  for (const { low, high } of brackets(design, noise)) {
    if (log2MessageFailure(high, design) <= log2Bound) return true;
    if (log2MessageFailure(low, design) > log2Bound) return false;
  }
  return false;
}
