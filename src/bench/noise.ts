import type { Measurement, Warning } from '../results/model.ts';
import { compareSamples, estimateMedian, median, uncertainty } from './statistics.ts';
import { shortestBatch } from './timer.ts';

/** Beyond this, candidates that truly differ by a tenth may come out as the same. */
const TOLERABLE_UNCERTAINTY = 0.05;

const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;

/** How well the typical ratio of a contest is known, or the time itself where there is no rival. */
function contestUncertainty(contest: readonly Measurement[]): number {
  const [first = [], ...rivals] = contest.map(({ samples = [] }) => samples);
  if (rivals.length === 0) return uncertainty(estimateMedian(first));
  return median(rivals.map((rival) => uncertainty(compareSamples(rival, first))));
}

/** Why the figures may not rank the candidates. A contest is one operation's times; `resolution` is in ms. */
export function noiseWarnings(contests: readonly Measurement[][], resolution: number): Warning[] {
  const warnings: Warning[] = [];
  const noise = Math.max(...contests.map(contestUncertainty));
  if (noise > TOLERABLE_UNCERTAINTY) {
    warnings.push({
      message: `The noise is too high to rank close candidates: figures are uncertain by up to ±${percent(noise)}. Close other programs, or measure for longer.`,
    });
  }
  const step = resolution / shortestBatch(resolution);
  if (step > TOLERABLE_UNCERTAINTY / 2) {
    warnings.push({
      message: `The timer is coarse here, so a sample may be off by ${percent(step)}. "lightkem dashboard" serves the page with a finer one.`,
    });
  }
  return warnings;
}
