import type { KEMFactory } from 'hpke';
import { ml_kem512_ascon } from '../kem/ml-kem-ascon.ts';
import { KDF_Ascon_XOF128 } from './ascon-kdf.ts';
import { kemOf } from './kem.ts';
import { latticeScheme } from './lattice.ts';

/** Experimental: ML-KEM-512-Ascon for HPKE (0xff01, unregistered). A private key is the 64-byte seed. */
export const KEM_ML_KEM_512_Ascon: KEMFactory = () => kemOf(latticeScheme(ml_kem512_ascon, KDF_Ascon_XOF128));
