export { type ErrorCode, LightKemError } from '../runtime/errors.ts';
export { type Exported, exportPublicKey, exportSecretKey } from './export.ts';
export { importKey } from './import.ts';
export type { ImportedKey, Jwk, SecretKeyForm, SecretKeyOptions } from './types.ts';
