/** A simulated machine: time passes only when work is done or the timer is read. Times are in microseconds. */
export function simulatedMachine({ step = 5 } = {}) {
  let elapsed = 0;
  const now = () => {
    elapsed += step / 10;
    return (Math.floor(elapsed / step) * step) / 1000;
  };
  const work = (microseconds: number) => {
    elapsed += microseconds;
  };
  return {
    work,
    elapsed: () => elapsed,
    options: { now, clockHz: 2e9, seconds: 0.5 },
    candidate: (scheme: string, cost: (call: number) => number) => ({
      scheme,
      setUp: () => ({ work: (call: number) => work(cost(call)) }),
    }),
  };
}

/** Numbers from 0 to 1, the same on every run (Lehmer's generator). */
export function seededRandom(seed: number) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
