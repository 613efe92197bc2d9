import type { Law } from './law.ts';

/** The least x in [0, q] that Compress_d rounds to y or more; y may be 0 to 2^d, and the result wraps for 0. */
const firstRoundedTo = (y: number, q: number, d: number): number => Math.ceil((q * y - (q >> 1)) / 2 ** d);

const decompress = (y: number, q: number, d: number): number => Math.floor((q * y) / 2 ** d + 0.5);

/** The offsets from `Decompress_d(y)` that Compress_d rounds back to y, and how many y share them. */
export interface Cell {
  from: number;
  to: number;
  count: number;
}

/** The few shapes that rounding to d bits cuts Z_q into. They differ by a unit, as 2^d need not divide q. */
export function roundingCells(q: number, d: number): Cell[] {
  if (2 ** d >= q) return [{ from: 0, to: 0, count: q }];
  const cells: Cell[] = [];
  for (let y = 0, count = 2 ** d; y < count; y++) {
    const centre = decompress(y, q, d);
    const from = firstRoundedTo(y, q, d) - centre;
    const to = firstRoundedTo(y + 1, q, d) - 1 - centre;
    const cell = cells.find((other) => other.from === from && other.to === to);
    if (cell) cell.count++;
    else cells.push({ from, to, count: 1 });
  }
  return cells;
}

/** The law of `Decompress_d(Compress_d(x)) - x` for uniform x. `mass[radius + error]` is not quite symmetric. */
export function roundingErrors(q: number, d: number): { mass: Float64Array; radius: number } {
  const cells = roundingCells(q, d);
  const radius = Math.max(...cells.flatMap(({ from, to }) => [-from, to]));
  const mass = new Float64Array(2 * radius + 1);
  for (const { from, to, count } of cells) {
    for (let at = radius - to; at <= radius - from; at++) mass[at] = (mass[at] as number) + count / q;
  }
  return { mass, radius };
}

/** The rounding error times a random sign, which is all that shows once a symmetric secret multiplies it. */
export function signedRoundingLaw(q: number, d: number): Law {
  const { mass, radius } = roundingErrors(q, d);
  return { mass: mass.map((p, at) => (p + (mass[2 * radius - at] as number)) / 2), lost: 0 };
}
