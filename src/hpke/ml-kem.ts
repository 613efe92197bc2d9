import type { KEMFactory } from 'hpke';
import { ml_kem512, ml_kem768, ml_kem1024 } from '../kem/ml-kem.ts';
import { kemOf } from './kem.ts';
import { latticeScheme } from './lattice.ts';
import { KDF_SHAKE256 } from './shake.ts';

/** ML-KEM-512 for HPKE (0x0040). A private key is the 64-byte seed. */
export const KEM_ML_KEM_512: KEMFactory = () => kemOf(latticeScheme(ml_kem512, KDF_SHAKE256));

/** ML-KEM-768 for HPKE (0x0041). A private key is the 64-byte seed. */
export const KEM_ML_KEM_768: KEMFactory = () => kemOf(latticeScheme(ml_kem768, KDF_SHAKE256));

/** ML-KEM-1024 for HPKE (0x0042). A private key is the 64-byte seed. */
export const KEM_ML_KEM_1024: KEMFactory = () => kemOf(latticeScheme(ml_kem1024, KDF_SHAKE256));
