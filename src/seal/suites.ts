// The suites by name. What needs wasm beyond the default suite's is loaded by import().
import {
  type AEAD,
  AEAD_AES_256_GCM,
  type AEADFactory,
  CipherSuite,
  type KDFFactory,
  type KEMFactory,
} from 'hpke';
import { KEM_ML_KEM_512, KEM_ML_KEM_768, KEM_ML_KEM_1024 } from '../hpke/ml-kem.ts';
import { KDF_SHAKE256 } from '../hpke/shake.ts';
import { KEM_MLKEM768_X25519 } from '../hpke/x-wing.ts';
import { LightKemError } from '../runtime/errors.ts';

/** The KEMs that a key can name. The last two are experimental. */
export type KemName =
  'X-Wing' | 'ML-KEM-512' | 'ML-KEM-768' | 'ML-KEM-1024' | 'ML-KEM-512-Ascon' | 'Rudraksh';

/** The ciphers that a key can name. The last two are experimental. */
export type AeadName = 'AES-256-GCM' | 'Ascon-AEAD128' | 'Ascon-Keccak-256' | 'Ascon-Keccak-512';

export interface SuiteNames {
  kem: KemName;
  aead: AeadName;
}

const asconKdf = async () => (await import('../hpke/ascon-kdf.ts')).KDF_Ascon_XOF128;

/** The KDF follows the KEM. */
export const KEMS: Record<KemName, () => Promise<[KEMFactory, KDFFactory]>> = {
  'X-Wing': async () => [KEM_MLKEM768_X25519, KDF_SHAKE256],
  'ML-KEM-512': async () => [KEM_ML_KEM_512, KDF_SHAKE256],
  'ML-KEM-768': async () => [KEM_ML_KEM_768, KDF_SHAKE256],
  'ML-KEM-1024': async () => [KEM_ML_KEM_1024, KDF_SHAKE256],
  'ML-KEM-512-Ascon': async () => [
    (await import('../hpke/ml-kem-ascon.ts')).KEM_ML_KEM_512_Ascon,
    await asconKdf(),
  ],
  Rudraksh: async () => [(await import('../hpke/rudraksh.ts')).KEM_Rudraksh, await asconKdf()],
};

export const AEADS: Record<AeadName, () => Promise<AEADFactory>> = {
  'AES-256-GCM': async () => AEAD_AES_256_GCM,
  'Ascon-AEAD128': async () => (await import('../hpke/ascon-aead.ts')).AEAD_Ascon_AEAD128,
  'Ascon-Keccak-256': async () => (await import('../hpke/ascon-keccak.ts')).AEAD_Ascon_Keccak256,
  'Ascon-Keccak-512': async () => (await import('../hpke/ascon-keccak.ts')).AEAD_Ascon_Keccak512,
};

export const suiteName = ({ kem, aead }: { kem: string; aead: string }): string => `${kem} with ${aead}`;

export interface LoadedSuite {
  suite: CipherSuite;
  aead: AEAD;
}

export async function loadSuite(caller: string, names: SuiteNames): Promise<LoadedSuite> {
  try {
    const [[kem, kdf], aead] = await Promise.all([KEMS[names.kem](), AEADS[names.aead]()]);
    return { suite: new CipherSuite(kem, kdf, aead), aead: aead() };
  } catch (cause) {
    const message = `${caller}: the code for ${suiteName(names)} could not be loaded by import(): ${cause}`;
    throw new LightKemError('UNSUPPORTED_RUNTIME', message, { cause });
  }
}
