import { expose } from 'comlink';
import { benchKems, type KemBenchOptions } from '../../../src/bench/kems.ts';
import type { Progress } from '../../../src/bench/options.ts';

const api = {
  bench: (options: KemBenchOptions, onProgress: (progress: Progress) => void) =>
    benchKems({ ...options, onProgress }),
};

export type BenchWorker = typeof api;

expose(api);
