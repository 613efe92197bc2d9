import { formatCount, formatNumber } from '../../../../src/results/compare/format.ts';
import type { Item } from '../shelf.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const warningCount = ({ runs }: Item): number =>
  runs.reduce((count, run) => count + run.warnings.length, 0);

/** An item's format, its rows (one for each figure) and how long its import took, or when it was measured. */
export function describeItem({ runs, file }: Item): string {
  const formats = [...new Set(runs.map(({ source }) => source))].join(', ');
  const rows = runs.reduce((count, run) => count + run.measurements.length, 0);
  const time =
    file?.importMs === undefined
      ? file && DATE.format(new Date(runs[0]?.createdAt ?? file.savedAt))
      : `${formatNumber(Math.ceil(file.importMs))} ms`;
  return [formats, formatCount(rows, 'row'), time].filter(Boolean).join(' · ');
}
