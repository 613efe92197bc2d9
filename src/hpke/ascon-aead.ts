import type { AEADFactory } from 'hpke';
import { ascon_aead128 } from '../aead/ascon.ts';
import { aeadOf } from './aead.ts';

/** Experimental in HPKE: Ascon-AEAD128 (0xff01, unregistered). */
export const AEAD_Ascon_AEAD128: AEADFactory = () => aeadOf('Ascon-AEAD128', ascon_aead128);
