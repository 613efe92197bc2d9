import type { KDF } from 'hpke';
import type { Xof } from '../hash/types.ts';
import { LightKemError } from '../runtime/errors.ts';
import { KDF_IDS } from './identifiers.ts';

/** A single-stage KDF: its output is that of the XOF. */
export function kdfOf(name: keyof typeof KDF_IDS, xof: Xof, Nh: number): KDF {
  async function twoStageOnly(): Promise<never> {
    throw new LightKemError(
      'INVALID_ARGUMENT',
      `${name}: a single-stage KDF has Derive, not Extract and Expand`,
    );
  }
  return {
    id: KDF_IDS[name],
    type: 'KDF',
    name,
    Nh,
    stages: 1,
    Derive: async (labeledIkm, dkLen) => xof(labeledIkm, { dkLen }),
    Extract: twoStageOnly,
    Expand: twoStageOnly,
  };
}
