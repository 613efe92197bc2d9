// Named, not `export *`: see index.ts.
export { ascon_aead128, ascon_v12_128, ascon_v12_128a } from './aead/ascon.ts';
export type { Aead, Cipher, CipherOptions } from './aead/types.ts';
export {
  ascon_cxof128,
  ascon_hash256,
  ascon_v12_hash,
  ascon_v12_hasha,
  ascon_v12_xof,
  ascon_v12_xofa,
  ascon_xof128,
} from './hash/ascon.ts';
export type { CxofOptions, Hash, Hasher, Xof, XofHasher, XofOptions } from './hash/types.ts';
export { type ErrorCode, LightKemError } from './runtime/errors.ts';
export type { Build } from './runtime/types.ts';
