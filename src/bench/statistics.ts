import { LightKemError } from '../runtime/errors.ts';

/** A median and its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A candidate's time as a multiple of its baseline's. `same` means no measurable difference. */
export interface Ratio extends Estimate {
  verdict: 'faster' | 'slower' | 'same';
}

/** Where code and data happen to lie in memory moves a time by about this much, however long one measures. */
export const PRACTICAL_DIFFERENCE = 0.02;

/** Student's t at 97.5%, for 2 to 10 blocks. */
const STUDENT_T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

const ascending = (values: readonly number[]): number[] => [...values].sort((a, b) => a - b);
const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The value below which `fraction` of the values lie, interpolated between ranks. */
export function quantile(values: readonly number[], fraction: number): number {
  const sorted = ascending(values);
  const rank = fraction * (sorted.length - 1);
  const below = sorted[Math.floor(rank)] ?? Number.NaN;
  const above = sorted[Math.ceil(rank)] ?? Number.NaN;
  return below + (above - below) * (rank % 1);
}

/** The middle value. */
export const median = (values: readonly number[]): number => quantile(values, 0.5);

function standardDeviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1));
}

/**
 * The median of two or more samples in the order taken. Neighbours share the machine's slow spells, so they
 * are not independent: the interval comes from the medians of up to ten consecutive blocks, which nearly are.
 */
export function estimateMedian(samples: readonly number[]): Estimate {
  const blocks = Math.min(samples.length, STUDENT_T.length + 1);
  const edge = (block: number): number => Math.round((block * samples.length) / blocks);
  const medians = Array.from({ length: blocks }, (_, block) =>
    median(samples.slice(edge(block), edge(block + 1))),
  );
  const margin = ((STUDENT_T[blocks - 2] ?? Number.NaN) * standardDeviation(medians)) / Math.sqrt(blocks);
  const value = median(samples);
  return { value, low: value - margin, high: value + margin };
}

/** A measurement's statistics, from two or more samples in the order taken. */
export function describeSamples(samples: readonly number[]) {
  const { value, low, high } = estimateMedian(samples);
  const min = quantile(samples, 0);
  const max = quantile(samples, 1);
  return {
    count: samples.length,
    median: value,
    mean: mean(samples),
    stddev: standardDeviation(samples),
    min,
    max,
    p10: quantile(samples, 0.1),
    p90: quantile(samples, 0.9),
    ciLow: Math.max(low, min),
    ciHigh: Math.min(high, max),
  };
}

/**
 * Compares the `samples` of two measurements of one run, round by round, so that what slowed both cancels.
 * A difference counts only if the whole 95% interval lies more than 2% from equality.
 */
export function compareSamples(candidate: readonly number[], baseline: readonly number[]): Ratio {
  if (candidate.length !== baseline.length || candidate.length < 2) {
    const came = `${candidate.length} and ${baseline.length}`;
    throw new LightKemError(
      'INVALID_ARGUMENT',
      `compareSamples: expected two equally long lists of at least 2 samples, got ${came}`,
    );
  }
  const logs = estimateMedian(
    candidate.map((sample, round) => Math.log(sample / (baseline[round] ?? Number.NaN))),
  );
  const threshold = Math.log1p(PRACTICAL_DIFFERENCE);
  let verdict: Ratio['verdict'] = 'same';
  if (logs.low > threshold) verdict = 'slower';
  if (logs.high < -threshold) verdict = 'faster';
  return { value: Math.exp(logs.value), low: Math.exp(logs.low), high: Math.exp(logs.high), verdict };
}

/** Half an interval's width, as a fraction of its value. */
export const uncertainty = ({ value, low, high }: Estimate): number => (high - low) / (2 * value);
