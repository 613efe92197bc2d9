import { LightKemError } from '../runtime/errors.ts';

/** What `importKey` throws. `reason` never quotes the key. */
export const badKey = (reason: string): LightKemError =>
  new LightKemError('INVALID_KEY', `importKey: ${reason}`);

export const otherAlgorithm = (name: string): LightKemError =>
  badKey(`key must be for ML-KEM-512, ML-KEM-768 or ML-KEM-1024, got one for ${name}`);

export const encryptedKey = (): LightKemError =>
  badKey('key is encrypted with a password: decrypt it first, for example with "openssl pkey"');
