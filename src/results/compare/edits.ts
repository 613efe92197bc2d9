import type { Run } from '../model.ts';

/** What a user adds to a run, since most files name no board, clock or compiler. */
export interface RunEdits {
  label?: string;
  board?: string;
  clockHz?: number;
  compiler?: string;
  /** Names the figures that have no scheme. It never renames one. */
  scheme?: string;
}

/** The run as edited. An edit that is absent leaves what the source said. */
export function applyEdits(run: Run, { label, board, clockHz, compiler, scheme }: RunEdits): Run {
  return {
    ...run,
    label: label || run.label,
    platform: {
      ...run.platform,
      ...(board && { name: board }),
      ...(clockHz && { clockHz }),
      ...(compiler && { compiler }),
    },
    measurements: scheme
      ? run.measurements.map((figure) => (figure.scheme === null ? { ...figure, scheme } : figure))
      : run.measurements,
  };
}
