// The timing test of Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?": time two classes of
// input in random order, and ask Welch's t-test whether the two sets of times differ. Runs in any engine.

export interface Experiment {
  name: string;
  /** Fills the buffer of one call with an input of class 0 or 1. Both classes thus share their addresses. */
  fill(input: Uint8Array, inputClass: number): void;
  inputBytes: number;
  run(input: Uint8Array): unknown;
}

export interface Verdict {
  name: string;
  samples: number;
  /** The largest |t| over the crops. */
  t: number;
}

/** Interruptions only ever add time, so the test is repeated on the fastest part of the samples. */
const CROPS = [1, 0.9, 0.5];

/** Calls in one sample, since a browser's timer has steps of 5 µs. */
const CALLS = 4;
/** Samples whose inputs are made ahead, so that making them leaves no mark on the timed calls. */
const BATCH = 128;

function welch([a = [], b = []]: number[][]): number {
  const [first, second] = [a, b].map((times) => {
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    const variance = times.reduce((sum, time) => sum + (time - mean) ** 2, 0) / (times.length - 1);
    return { mean, squaredError: variance / times.length };
  }) as [Record<'mean' | 'squaredError', number>, Record<'mean' | 'squaredError', number>];
  return Math.abs(first.mean - second.mean) / Math.sqrt(first.squaredError + second.squaredError);
}

/** The largest |t| between two classes of times. A crop that leaves too little to test is passed over. */
export function largestT(classes: number[][]): number {
  const sorted = Float64Array.from(classes.flat()).sort();
  const tests = CROPS.map((share) => {
    const limit = sorted[Math.ceil(share * sorted.length) - 1] as number;
    return welch(classes.map((times) => times.filter((time) => time <= limit)));
  });
  return Math.max(0, ...tests.filter((t) => !Number.isNaN(t)));
}

function sample({ fill, inputBytes, run }: Experiment, milliseconds: number): number[][] {
  const times: number[][] = [[], []];
  const inputs = Array.from({ length: BATCH }, () => new Uint8Array(inputBytes));
  for (const end = performance.now() + milliseconds; performance.now() < end; ) {
    const classes = crypto.getRandomValues(new Uint8Array(BATCH)).map((byte) => byte & 1);
    for (const [i, input] of inputs.entries()) fill(input, classes[i] as number);
    const batch = inputs.map((input) => {
      const start = performance.now();
      for (let call = 0; call < CALLS; call++) run(input);
      return performance.now() - start;
    });
    for (const [i, time] of batch.entries()) times[classes[i] as number]?.push(time);
  }
  return times;
}

export function dudect(experiment: Experiment, seconds: number): Verdict {
  sample(experiment, 200 * seconds); // Warms up.
  const times = sample(experiment, 800 * seconds);
  return { name: experiment.name, samples: times.flat().length, t: largestT(times) };
}
