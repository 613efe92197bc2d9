import { binaries } from '../generated/rudraksh.ts';
import { defineKem } from './define.ts';
import { RUDRAKSH, RUDRAKSH_POLY32, RUDRAKSH_POLY128 } from './parameter-sets.ts';
import type { Kem } from './types.ts';

export { type ErrorCode, LightKemError } from '../runtime/errors.ts';
export type { Build } from '../runtime/types.ts';
export type { Kem, PreparedKey } from './types.ts';

/** Experimental: Rudraksh (Kundu et al.), with n = 64 over Ascon v1.2's Xof. Its secret is 16 bytes. */
export const rudraksh: Kem = /* @__PURE__ */ defineKem(
  'Rudraksh',
  RUDRAKSH,
  'ascon-v12',
  'experimental',
  binaries,
);

/** Experimental: Rudraksh over the standard Ascon-XOF128. */
export const rudraksh_xof128: Kem = /* @__PURE__ */ defineKem(
  'Rudraksh-XOF128',
  RUDRAKSH,
  'ascon',
  'experimental',
  binaries,
);

/** Experimental: the Rudraksh paper's design with n = 32. */
export const rudraksh_poly32: Kem = /* @__PURE__ */ defineKem(
  'Rudraksh-poly32',
  RUDRAKSH_POLY32,
  'ascon-v12',
  'experimental',
  binaries,
);

/** Experimental: the Rudraksh paper's design with n = 128. */
export const rudraksh_poly128: Kem = /* @__PURE__ */ defineKem(
  'Rudraksh-poly128',
  RUDRAKSH_POLY128,
  'ascon-v12',
  'experimental',
  binaries,
);
