// Module-LWE encryption, written out plainly, to see real failures. It shares no code with the estimator.

export const mod = (x, q) => ((x % q) + q) % q;
export const compress = (x, q, d) => Math.floor((x * 2 ** d + (q >> 1)) / q) % 2 ** d;
export const decompress = (y, q, d) => Math.floor((q * y + 2 ** (d - 1)) / 2 ** d);
export const roundTrip = (x, q, d) => decompress(compress(x, q, d), q, d);

/** A seeded source of integers below a bound: a Weyl sequence through MurmurHash3's finaliser. */
export function randomSource(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let x = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return Math.floor((((x ^ (x >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

/** Makes a fresh key, then encrypts and decrypts one polynomial of symbols. */
export function transmit({ n, l, q, eta1, eta2, du, dv, B }, symbols, random) {
  const many = (count, make) => new Array(count).fill(0).map(make);
  const binomial = (eta) => {
    let sum = -eta;
    for (let bit = 0; bit < 2 * eta; bit++) sum += random(2);
    return sum;
  };
  const noise = (eta) => many(n, () => binomial(eta));
  const dotPlus = (left, right, addend) => {
    const sum = [...addend];
    left.forEach((a, k) => {
      for (let i = 0; i < n; i++) {
        for (let j = 0; j < n; j++) sum[(i + j) % n] += (i + j < n ? 1 : -1) * a[i] * right[k][j];
      }
    });
    return sum.map((x) => mod(x, q));
  };

  const matrix = many(l, () => many(l, () => many(n, () => random(q))));
  const s = many(l, () => noise(eta1));
  const b = matrix.map((row) => dotPlus(row, s, noise(eta1)));

  const y = many(l, () => noise(eta1));
  const column = (j) => matrix.map((row) => row[j]);
  const u = many(l, (_, j) => dotPlus(column(j), y, noise(eta2)).map((x) => roundTrip(x, q, du)));
  const encoded = noise(eta2).map((error, i) => error + decompress(symbols[i], q, B));
  const v = dotPlus(b, y, encoded).map((x) => roundTrip(x, q, dv));

  const minusS = s.map((polynomial) => polynomial.map((x) => -x));
  return dotPlus(minusS, u, v).map((x) => compress(x, q, B));
}
