import type { KEMFactory } from 'hpke';
import { rudraksh } from '../kem/rudraksh.ts';
import { KDF_Ascon_XOF128 } from './ascon-kdf.ts';
import { kemOf } from './kem.ts';
import { latticeScheme } from './lattice.ts';

/**
 * Experimental: Rudraksh for HPKE (0xff02, unregistered). A private key is the 48-byte seed.
 * Its shared secret is 16 bytes, so a cipher with a longer key makes the suite no stronger.
 */
export const KEM_Rudraksh: KEMFactory = () => kemOf(latticeScheme(rudraksh, KDF_Ascon_XOF128));
