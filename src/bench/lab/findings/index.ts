import type { Run } from '../../../results/model.ts';
import type { ExperimentName } from '../catalogue.ts';
import type { Findings } from '../sheet.ts';
import { breakdownFindings } from './breakdown.ts';
import { ciphersFindings } from './ciphers.ts';
import { costsFindings } from './costs.ts';
import { fieldFindings } from './field.ts';
import { hashesFindings } from './hashes.ts';
import { rsaFindings } from './rsa.ts';
import { squeezeFindings } from './squeeze.ts';

const READERS: Record<ExperimentName, (run: Run, text?: string) => Findings> = {
  costs: costsFindings,
  breakdown: breakdownFindings,
  hashes: hashesFindings,
  squeeze: squeezeFindings,
  ciphers: ciphersFindings,
  rsa: rsaFindings,
  field: fieldFindings,
};

/** What a run of `runExperiment` shows. `text` is what `rsa` was given, which the run does not hold. */
export const findingsOf = (run: Run, text?: string): Findings =>
  READERS[run.platform.experiment as ExperimentName](run, text);
