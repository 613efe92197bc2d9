import type { AEADFactory } from 'hpke';
import { ascon_keccak256, ascon_keccak512 } from '../aead/ascon-keccak.ts';
import { aeadOf } from './aead.ts';

/** Experimental: Ascon-Keccak 256 for HPKE (0xff02, unregistered), with 16-byte nonces and tags. */
export const AEAD_Ascon_Keccak256: AEADFactory = () => aeadOf('Ascon-Keccak-256', ascon_keccak256);

/** Experimental: Ascon-Keccak 512 for HPKE (0xff03, unregistered), with 16-byte nonces and tags. */
export const AEAD_Ascon_Keccak512: AEADFactory = () => aeadOf('Ascon-Keccak-512', ascon_keccak512);
