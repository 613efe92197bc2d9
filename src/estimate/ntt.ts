/** How far the number-theoretic transform can split X^n + 1 modulo q. */
export interface NttSupport {
  /** `complete` needs a prime q = 1 mod 2n. An `incomplete` one leaves small polynomials to multiply. */
  kind: 'complete' | 'incomplete' | 'none';
  /** Layers of butterflies: log2(n) when complete. */
  layers: number;
}

/** Trial division, which is quick for any modulus that the estimator takes. */
export function isPrime(q: number): boolean {
  for (let divisor = 2; divisor * divisor <= q; divisor++) if (q % divisor === 0) return false;
  return q > 1;
}

/** k layers need a primitive root of unity of order 2^(k+1), so that power must divide q - 1. */
export function nttSupport(n: number, q: number): NttSupport {
  if (!isPrime(q)) return { kind: 'none', layers: 0 };
  let layers = 0;
  while (2 ** layers < n && (q - 1) % 2 ** (layers + 2) === 0) layers++;
  if (2 ** layers === n) return { kind: 'complete', layers };
  return { kind: layers > 0 ? 'incomplete' : 'none', layers };
}

/** The primes up to `max` that allow a complete NTT of size n, in rising order. */
export function nttPrimes(n: number, max: number): number[] {
  const primes: number[] = [];
  for (let q = 2 * n + 1; q <= max; q += 2 * n) if (isPrime(q)) primes.push(q);
  return primes;
}

/** The largest prime up to `max` that allows a complete NTT of size n, if there is one. */
export function largestNttPrime(n: number, max: number): number | undefined {
  for (let q = max - ((max - 1) % (2 * n)); q > 1; q -= 2 * n) if (isPrime(q)) return q;
  return undefined;
}
