import { useWorkerTask } from '../../ui/index.ts';
import type { EstimateApi } from './worker.ts';

/** A cancellable worker for what takes longer than one estimate. */
export const useEstimateWorker = () =>
  useWorkerTask<EstimateApi>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
