// One file for each wasm module, so that an app bundles only those that it uses.
export { type ErrorCode, LightKemError } from '../runtime/errors.ts';
export { AEAD_Ascon_AEAD128 } from './ascon-aead.ts';
export { KDF_Ascon_XOF128 } from './ascon-kdf.ts';
export { AEAD_Ascon_Keccak256, AEAD_Ascon_Keccak512 } from './ascon-keccak.ts';
export { KEM_ML_KEM_512, KEM_ML_KEM_768, KEM_ML_KEM_1024 } from './ml-kem.ts';
export { KEM_ML_KEM_512_Ascon } from './ml-kem-ascon.ts';
export { KEM_Rudraksh } from './rudraksh.ts';
export { KDF_SHAKE128, KDF_SHAKE256 } from './shake.ts';
export { KEM_MLKEM768_X25519 } from './x-wing.ts';
