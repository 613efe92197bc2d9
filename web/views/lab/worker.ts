import { expose } from 'comlink';
import type { ExperimentName } from '../../../src/bench/lab/catalogue.ts';
import { type ExperimentOptions, runExperiment } from '../../../src/bench/lab/run.ts';
import type { Progress } from '../../../src/bench/options.ts';

const api = {
  run: (name: ExperimentName, options: ExperimentOptions, onProgress: (progress: Progress) => void) =>
    runExperiment(name, { ...options, onProgress }),
};

export type LabWorker = typeof api;

expose(api);
