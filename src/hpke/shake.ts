import type { KDFFactory } from 'hpke';
import { shake128, shake256 } from '../hash/sha3.ts';
import { kdfOf } from './kdf.ts';

/** SHAKE128 as an HPKE KDF (0x0010). */
export const KDF_SHAKE128: KDFFactory = () => kdfOf('SHAKE128', shake128, 32);

/** SHAKE256 as an HPKE KDF (0x0011). */
export const KDF_SHAKE256: KDFFactory = () => kdfOf('SHAKE256', shake256, 64);
