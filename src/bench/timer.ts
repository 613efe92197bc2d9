import { LightKemError } from '../runtime/errors.ts';

/** Reads a monotonic clock, in milliseconds. */
export type Timer = () => number;

/** One call of the work to time. `call` counts up from batch to batch: use it to vary the input. */
export type Operation = (call: number) => unknown;

const STEPS_WATCHED = 8;
/** Enough to outlast a step of 100 ms, the coarsest that a browser has. */
const MAX_READS = 2e7;
const MAX_BATCH_CALLS = 2 ** 24;
/**
 * A batch starts with an untimed call, since its rivals have pushed its code out of the caches. That would add
 * up to a tenth to a short batch. Below this size a call is long enough to do without.
 */
const MIN_PRIMED_CALLS = 3;

/** The smallest step that the timer takes, in milliseconds. Browsers coarsen it on purpose. */
export function timerResolution(now: Timer): number {
  let smallest = Number.POSITIVE_INFINITY;
  for (let step = 0; step < STEPS_WATCHED; step++) {
    const start = now();
    let end = start;
    for (let reads = 0; end <= start; reads++) {
      if (reads === MAX_READS) {
        throw new LightKemError(
          'UNSUPPORTED_RUNTIME',
          'measure: the timer stands still while code runs here',
        );
      }
      end = now();
    }
    smallest = Math.min(smallest, end - start);
  }
  return smallest;
}

/** The shortest batch, in ms, that a timer can time: 50 steps, or as few as 10 where that would pass 20 ms. */
export const shortestBatch = (resolution: number): number =>
  Math.max(1, 10 * resolution, Math.min(50 * resolution, 20));

const isPromise = (value: unknown): boolean =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

/** Times one operation in batches, since a single call is usually shorter than the timer's step. */
export class Batcher {
  /** Microseconds per call, one for each round. */
  readonly samples: number[] = [];
  /** Kept where the compiler cannot prove it unused, so that it cannot drop the work. */
  lastResult: unknown;
  readonly #operation: Operation;
  readonly #now: Timer;
  readonly #resolution: number;
  #size = 1;
  #calls = 0;
  #async: boolean | undefined;

  constructor(operation: Operation, now: Timer, resolution: number) {
    this.#operation = operation;
    this.#now = now;
    this.#resolution = resolution;
  }

  /** Runs a batch unrecorded, and grows the next towards `batchMs`. Resolves to whether its size has settled. */
  async warmUp(batchMs: number): Promise<boolean> {
    const size = this.#size;
    // Adding a step bounds the time from above. An interrupted batch says nothing, so sizes never shrink.
    const fitting = Math.ceil((batchMs * size) / ((await this.#time(size)) + this.#resolution));
    this.#size = Math.min(Math.max(size, fitting), MAX_BATCH_CALLS);
    return this.#size <= 1.25 * size;
  }

  /** Records a batch. Its size varies, so that it keeps step with neither the timer nor the garbage collector. */
  async sample(): Promise<void> {
    const size = Math.round(this.#size * (1 + Math.random() / 4));
    if (this.#size >= MIN_PRIMED_CALLS) await this.#time(1);
    const elapsed = Math.max(await this.#time(size), this.#resolution);
    this.samples.push(Number(((1000 * elapsed) / size).toPrecision(6)));
  }

  async #time(size: number): Promise<number> {
    const operation = this.#operation;
    if (this.#async === undefined) {
      const first = operation(this.#calls++);
      this.#async = isPromise(first);
      await first;
    }
    const from = this.#calls;
    const to = from + size;
    this.#calls = to;
    const start = this.#now();
    // Two loops, since awaiting a synchronous call would add a microtask to its time.
    if (this.#async) for (let call = from; call < to; call++) this.lastResult = await operation(call);
    else for (let call = from; call < to; call++) this.lastResult = operation(call);
    return this.#now() - start;
  }
}
