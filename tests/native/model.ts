// The lattice arithmetic as FIPS 203 defines it, with no thought for speed. No number here passes 2^53.

export const mod = (x: number, q: number) => ((x % q) + q) % q;
export const sequence = (length: number, at: (i: number) => number) =>
  Array.from({ length }, (_, i) => at(i));

function power(base, exponent, q) {
  let result = 1;
  for (let i = 0; i < exponent; i++) result = (result * base) % q;
  return result;
}

const reversed = (i, bits) => Number.parseInt([...i.toString(2).padStart(bits, '0')].reverse().join(''), 2);

/** Z_q[X] / (X^n + 1), which the NTT splits into residues modulo X^degree - gamma. */
export function ringModel({ n, q, degree }) {
  const count = n / degree;
  let zeta = 2; // The smallest root of order 2 * count.
  while (power(zeta, count, q) !== q - 1) zeta++;
  const zetas = sequence(2 * count, (i) => power(zeta, i, q));
  const exponents = sequence(count, (i) => 2 * reversed(i, Math.log2(count)) + 1);
  const gamma = (residue, exponent) => zetas[mod(exponents[residue] * exponent, 2 * count)];
  const inverseCount = power(count, q - 2, q);

  const transform = (f, weight) =>
    sequence(n, (place) => {
      const to = Math.floor(place / degree);
      let sum = 0;
      for (let from = 0; from < count; from++) sum += f[from * degree + (place % degree)] * weight(from, to);
      return mod(sum, q);
    });

  function innerProduct(a, b) {
    const sums = sequence(n, () => 0);
    for (let start = 0; start < a.length; start += degree) {
      for (let i = 0; i < degree; i++) {
        for (let j = 0; j < degree; j++) {
          const wrap = i + j < degree ? 1 : gamma((start % n) / degree, 1);
          sums[(start % n) + ((i + j) % degree)] += a[start + i] * b[start + j] * wrap;
        }
      }
    }
    return sums.map((sum) => mod(sum, q));
  }

  return {
    ntt: (f) => transform(f, (from, to) => gamma(to, from)),
    inverseNtt: (f) => transform(f, (from, to) => (gamma(from, -to) * inverseCount) % q),
    innerProduct,
  };
}

/** Equations 4.7 and 4.8: halves round up. */
export const compress = (x, d, q) => Math.floor((mod(x, q) * 2 ** (d + 1) + q) / (2 * q)) % 2 ** d;
export const decompress = (y, d, q) => Math.floor((2 * y * q + 2 ** d) / 2 ** (d + 1));

const bitOf = (bytes, i) => (bytes[i >> 3] >> (i & 7)) & 1;

export function pack(values, width) {
  const bytes = new Uint8Array(Math.ceil((values.length * width) / 8));
  for (let i = 0, bit = 0; i < values.length; i++) {
    for (let j = 0; j < width; j++, bit++) bytes[bit >> 3] |= ((values[i] >> j) & 1) << (bit & 7);
  }
  return bytes;
}

export function unpack(bytes, width) {
  return sequence(Math.floor((8 * bytes.length) / width), (i) =>
    sequence(width, (j) => bitOf(bytes, i * width + j) << j).reduce((a, b) => a + b),
  );
}

/** Algorithm 8. */
export function sampleNoise(bytes, eta) {
  const weight = (field) => sequence(eta, (j) => (field >> j) & 1).reduce((a, b) => a + b);
  return unpack(bytes, 2 * eta).map((field) => weight(field) - weight(field >> eta));
}
