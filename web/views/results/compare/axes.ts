import type { LegendItem, ScaleOptions } from 'chart.js';
import { formatTick, spansDecades } from '../../../../src/results/compare/format.ts';
import type { Metric } from '../../../../src/results/compare/metrics.ts';
import type { Row } from '../../../../src/results/compare/rows.ts';
import type { Theme } from '../../../ui/index.ts';

export const SCALES = ['auto', 'linear', 'log'] as const;

export type Scale = (typeof SCALES)[number];

const MOST_BACKENDS_IN_LEGEND = 8;

export const isLogarithmic = (scale: Scale, values: readonly number[]): boolean =>
  values.some((value) => value > 0) && (scale === 'log' || (scale === 'auto' && spansDecades(values)));

/** "Cycles", "Stack (bytes)", "Code size: .text (bytes)". Times carry their unit on each mark. */
export function axisTitle({ title, unit, section }: Metric): string {
  const name = section === 'code' ? `Code size: ${title.toLowerCase()}` : title;
  return ['', 'us', '%', 'count', title.toLowerCase()].includes(unit) ? name : `${name} (${unit})`;
}

/** An axis for `values` of one metric. A linear one starts at zero, a logarithmic one below the least value. */
export function valueAxis(
  metric: Metric,
  values: readonly number[],
  logarithmic: boolean,
): ScaleOptions<'linear' | 'logarithmic'> {
  const title = { display: true, text: `${axisTitle(metric)}${logarithmic ? ', log scale' : ''}` };
  const ticks = {
    maxRotation: 0,
    autoSkipPadding: 12,
    callback: (value: string | number) => formatTick(Number(value), metric.unit),
  };
  if (!logarithmic)
    return { type: 'linear', beginAtZero: true, title, ticks: { ...ticks, maxTicksLimit: 6 } };

  const positive = values.filter((value) => value > 0);
  const lowest = Math.floor(Math.log10(0.8 * Math.min(...positive)));
  const max = 1.3 * Math.max(...positive);
  const decades = Math.floor(Math.log10(max)) - lowest + 1;
  const marks = Array.from({ length: decades }, (_, decade) =>
    (decades > 2 ? [1] : [1, 2, 5]).map((step) => ({ value: step * 10 ** (lowest + decade) })),
  ).flat();
  return {
    type: 'logarithmic',
    min: 10 ** lowest,
    max,
    title,
    ticks,
    afterBuildTicks: (axis) => {
      axis.ticks = marks.filter(({ value }) => value <= max);
    },
  };
}

/** Colours rows by backend. Where none has one, all take a colour that no backend has. */
export function colouring(rows: readonly Row[], theme: Theme) {
  const backends = [...new Set(rows.map(({ candidate }) => candidate.hash))];
  const hasBackends = backends.some((hash) => hash !== null);
  const neutral = hasBackends ? theme.muted : theme.series(6);
  const entry = (text: string, colour: string): LegendItem => ({
    text,
    fillStyle: colour,
    fontColor: theme.muted,
    lineWidth: 0,
  });
  const named = hasBackends ? backends.sort().slice(0, MOST_BACKENDS_IN_LEGEND) : [];
  return {
    neutral,
    entry,
    colourOf: ({ candidate }: Row): string => (hasBackends ? theme.backend(candidate.hash) : neutral),
    legend: named.map((hash) => entry(hash ?? 'backend not stated', theme.backend(hash))),
  };
}

/** A legend that only explains: hiding a part of a sum would falsify the figures beside it. */
export const fixedLegend = (items: LegendItem[]) => ({
  display: items.length > 0,
  onClick: () => {},
  labels: { generateLabels: () => items, boxWidth: 10, boxHeight: 10, padding: 10 },
});

/** Shortens text in its middle until it fits, as names tend to differ at both ends. */
export function fitText(context: CanvasRenderingContext2D, text: string, width: number): string {
  let fitted = text;
  for (
    let kept = Math.min(100, text.length >> 1);
    kept > 0 && context.measureText(fitted).width > width;
    kept--
  ) {
    fitted = `${text.slice(0, kept)}…${text.slice(-kept)}`;
  }
  return fitted;
}
