/** The probability law of an integer that is symmetric about zero. */
export interface Law {
  /** Of odd length, with the probability of zero in the middle. */
  readonly mass: Float64Array;
  /** An upper bound on the probability that trimming has removed. */
  readonly lost: number;
}

/** The largest value that the law gives. */
export const radiusOf = (law: Law): number => law.mass.length >> 1;

/** The centred binomial law: the difference of two sums of `eta` bits. */
export function binomialLaw(eta: number): Law {
  const mass = new Float64Array(2 * eta + 1);
  let probability = 4 ** -eta;
  for (let heads = 0; heads <= 2 * eta; heads++) {
    mass[heads] = probability;
    probability = (probability * (2 * eta - heads)) / (heads + 1);
  }
  return { mass, lost: 0 };
}

/** The law of a product of two independent values. */
export function productLaw(a: Law, b: Law): Law {
  const [radiusA, radiusB] = [radiusOf(a), radiusOf(b)];
  const radius = radiusA * radiusB;
  const mass = new Float64Array(2 * radius + 1);
  a.mass.forEach((p, i) => {
    b.mass.forEach((r, j) => {
      const at = radius + (i - radiusA) * (j - radiusB);
      mass[at] = (mass[at] as number) + p * r;
    });
  });
  return { mass, lost: a.lost + b.lost };
}

/** Builds a law from its probabilities at 0, 1, 2, …, less the outer ones below `cutoff`. */
function mirror(half: Float64Array, lost: number, cutoff: number): Law {
  let radius = half.length - 1;
  let trimmed = 0;
  while (radius > 0 && (half[radius] as number) < cutoff) trimmed += 2 * (half[radius--] as number);
  const mass = new Float64Array(2 * radius + 1);
  for (let x = 0; x <= radius; x++) mass[radius + x] = mass[radius - x] = half[x] as number;
  return { mass, lost: lost + trimmed };
}

/** The sum of a[i] * b[k - i] for i from `first` to `last`. */
function crossSum(a: Float64Array, b: Float64Array, k: number, first: number, last: number): number {
  // Two sums, so that an addition need not wait for the one before.
  let even = 0;
  let odd = 0;
  let i = first;
  for (; i < last; i += 2) {
    even += (a[i] as number) * (b[k - i] as number);
    odd += (a[i + 1] as number) * (b[k - i - 1] as number);
  }
  return even + odd + (i === last ? (a[i] as number) * (b[k - i] as number) : 0);
}

/**
 * The law of a sum of two independent values, by direct convolution. It adds positive terms only, so a
 * probability of 2^-200 keeps its relative precision; an FFT would bury it under errors of 2^-53.
 */
export function sumLaw(a: Law, b: Law, cutoff = 0): Law {
  const radius = radiusOf(a) + radiusOf(b);
  const half = new Float64Array(radius + 1);
  for (let x = 0; x <= radius; x++) {
    const k = radius + x;
    const first = Math.max(0, k - b.mass.length + 1);
    half[x] = crossSum(a.mass, b.mass, k, first, Math.min(k, a.mass.length - 1));
  }
  return mirror(half, a.lost + b.lost, cutoff);
}

/** `sumLaw(law, law)` at half the cost: every term but the middle one occurs twice. */
function doubleLaw({ mass, lost }: Law, cutoff: number): Law {
  const radius = mass.length - 1;
  const half = new Float64Array(radius + 1);
  for (let x = 0; x <= radius; x++) {
    const k = radius + x;
    const middle = k % 2 === 0 ? (mass[k / 2] as number) ** 2 : 0;
    half[x] = 2 * crossSum(mass, mass, k, x, (k - 1) >> 1) + middle;
  }
  return mirror(half, 2 * lost, cutoff);
}

/** The law of a sum of `count` independent values, or undefined once it spans more than `maxWidth` values. */
export function repeatedSumLaw(term: Law, count: number, cutoff: number, maxWidth: number): Law | undefined {
  let sum = term;
  for (const digit of count.toString(2).slice(1)) {
    if (sum.mass.length > maxWidth) return undefined;
    sum = doubleLaw(sum, cutoff);
    if (digit === '1') sum = sumLaw(sum, term, cutoff);
  }
  return sum.mass.length > maxWidth ? undefined : sum;
}

/** A function for the probability of `from <= x <= to`. It sums from the nearer tail, to keep small ones exact. */
export function intervalProbability(law: Law): (from: number, to: number) => number {
  const radius = radiusOf(law);
  const tails = new Float64Array(radius + 2);
  for (let x = radius; x >= 0; x--) tails[x] = (tails[x + 1] as number) + (law.mass[radius + x] as number);
  const atLeast = (x: number): number => (x > radius ? 0 : (tails[x] as number));
  return (from, to) => {
    if (from > 0) return atLeast(from) - atLeast(to + 1);
    if (to < 0) return atLeast(-to) - atLeast(1 - from);
    return atLeast(0) - atLeast(to + 1) + atLeast(1) - atLeast(1 - from);
  };
}
