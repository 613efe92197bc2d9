export * from './aead/ascon.ts';
export type { Aead, Cipher, CipherOptions } from './aead/types.ts';
export * from './hash/ascon.ts';
export type { CxofOptions, Hash, Hasher, Xof, XofHasher, XofOptions } from './hash/types.ts';
export { type ErrorCode, LightKemError } from './runtime/errors.ts';
export type { Build } from './runtime/types.ts';
