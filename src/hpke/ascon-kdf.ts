import type { KDFFactory } from 'hpke';
import { ascon_xof128 } from '../hash/ascon.ts';
import { kdfOf } from './kdf.ts';

/** Experimental: Ascon-XOF128 as an HPKE KDF (0xff01, unregistered). It caps a suite's strength at 128 bits. */
export const KDF_Ascon_XOF128: KDFFactory = () => kdfOf('Ascon-XOF128', ascon_xof128, 32);
