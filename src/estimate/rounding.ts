import type { Law } from './law.ts';

/** The offsets from `Decompress_d(y)` that Compress_d rounds back to y, and how many y share them. */
export interface Cell {
  from: number;
  to: number;
  count: number;
}

/** The few shapes that rounding to d bits cuts Z_q into. They differ by a unit, as 2^d need not divide q. */
export function roundingCells(q: number, d: number): Cell[] {
  const levels = 2 ** d;
  if (levels >= q) return [{ from: 0, to: 0, count: q }];
  // Decompress_d(y) is q·y / 2^d, rounded. The shape of y's cell depends only on that division's remainder,
  // and changes at three remainders at most, so there is no need to visit millions of cells.
  const shapeAt = (remainder: number): Omit<Cell, 'count'> => {
    const centre = Math.round(remainder / levels);
    const lowest = remainder - (q >> 1);
    return { from: Math.ceil(lowest / levels) - centre, to: Math.ceil((lowest + q) / levels) - 1 - centre };
  };
  const changes = [levels / 2, ((q >> 1) + 1) % levels, ((q >> 1) + 1 + q * (levels - 1)) % levels];
  const edges = [0, ...changes, levels].sort((a, b) => a - b);
  // The remainders are the multiples of gcd(q, 2^d), and each occurs that many times.
  const step = Math.min(q & -q, levels);
  const below = (remainder: number): number => step * Math.ceil(remainder / step);
  return edges
    .slice(0, -1)
    .map((start, index) => ({ ...shapeAt(start), count: below(edges[index + 1] as number) - below(start) }))
    .filter(({ count }) => count > 0);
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
