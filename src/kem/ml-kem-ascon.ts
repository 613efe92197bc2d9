import { binaries } from '../generated/ml-kem-ascon.ts';
import { defineKem } from './define.ts';
import { ML_KEM_512 } from './parameter-sets.ts';
import type { Kem } from './types.ts';

export { type ErrorCode, LightKemError } from '../runtime/errors.ts';
export type { Build } from '../runtime/types.ts';
export type { Kem, PreparedKey } from './types.ts';

/** Experimental: ML-KEM-512's lattice scheme over the Ascon of SP 800-232. It is not ML-KEM. */
export const ml_kem512_ascon: Kem = /* @__PURE__ */ defineKem(
  'ML-KEM-512-Ascon',
  ML_KEM_512,
  'ascon',
  'experimental',
  binaries,
);

/** Experimental: ML-KEM-512's lattice scheme over Ascon v1.2's Hash and Xof. It is not ML-KEM. */
export const ml_kem512_ascon_v12: Kem = /* @__PURE__ */ defineKem(
  'ML-KEM-512-AsconV12',
  ML_KEM_512,
  'ascon-v12',
  'experimental',
  binaries,
);

/** Experimental: ML-KEM-512's lattice scheme over Ascon v1.2's 8-round Hasha and Xofa. It is not ML-KEM. */
export const ml_kem512_ascon_v12a: Kem = /* @__PURE__ */ defineKem(
  'ML-KEM-512-AsconV12a',
  ML_KEM_512,
  'ascon-v12a',
  'experimental',
  binaries,
);
