import { binaries } from '../generated/kyber.ts';
import { binaries as asconBinaries } from '../generated/kyber-ascon.ts';
import { defineKem } from './define.ts';
import { asKyber, ML_KEM_512, ML_KEM_768, ML_KEM_1024 } from './parameter-sets.ts';
import type { Kem } from './types.ts';

export { type ErrorCode, LightKemError } from '../runtime/errors.ts';
export type { Build } from '../runtime/types.ts';
export type { Kem, PreparedKey } from './types.ts';

/** Round-3 Kyber512, for stored keys and old peers. Against ML-KEM it silently gives another secret. */
export const kyber512: Kem = /* @__PURE__ */ defineKem(
  'Kyber512',
  /* @__PURE__ */ asKyber(ML_KEM_512),
  'keccak',
  'legacy',
  binaries,
);

/** Round-3 Kyber768, for stored keys and old peers. Against ML-KEM it silently gives another secret. */
export const kyber768: Kem = /* @__PURE__ */ defineKem(
  'Kyber768',
  /* @__PURE__ */ asKyber(ML_KEM_768),
  'keccak',
  'legacy',
  binaries,
);

/** Round-3 Kyber1024, for stored keys and old peers. Against ML-KEM it silently gives another secret. */
export const kyber1024: Kem = /* @__PURE__ */ defineKem(
  'Kyber1024',
  /* @__PURE__ */ asKyber(ML_KEM_1024),
  'keccak',
  'legacy',
  binaries,
);

/** Experimental: Round-3 Kyber512 over Ascon v1.2's Hasha and Xofa. Only for reproducing Whaley's study. */
export const kyber512_ascon_v12a: Kem = /* @__PURE__ */ defineKem(
  'Kyber512-AsconV12a',
  /* @__PURE__ */ asKyber(ML_KEM_512),
  'ascon-v12a',
  'experimental',
  asconBinaries,
);
