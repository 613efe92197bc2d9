import { binaries } from '../generated/ml-kem.ts';
import { defineKem } from './define.ts';
import { ML_KEM_512, ML_KEM_768, ML_KEM_1024 } from './parameter-sets.ts';
import type { Kem } from './types.ts';

export { type ErrorCode, LightKemError } from '../runtime/errors.ts';
export type { Build } from '../runtime/types.ts';
export type { Kem, PreparedKey } from './types.ts';

/** ML-KEM-512 (FIPS 203), security category 1. */
export const ml_kem512: Kem = /* @__PURE__ */ defineKem(
  'ML-KEM-512',
  ML_KEM_512,
  'keccak',
  'standard',
  binaries,
);

/** ML-KEM-768 (FIPS 203), security category 3. NIST's recommended default. */
export const ml_kem768: Kem = /* @__PURE__ */ defineKem(
  'ML-KEM-768',
  ML_KEM_768,
  'keccak',
  'standard',
  binaries,
);

/** ML-KEM-1024 (FIPS 203), security category 5. */
export const ml_kem1024: Kem = /* @__PURE__ */ defineKem(
  'ML-KEM-1024',
  ML_KEM_1024,
  'keccak',
  'standard',
  binaries,
);
