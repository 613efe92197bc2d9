export * from './aead/ascon-keccak.ts';
export * from './ascon.ts';
export * from './hash/sha3.ts';
export { getKem, kems } from './kem/catalogue.ts';
export * from './kem/kyber.ts';
export * from './kem/ml-kem.ts';
export * from './kem/ml-kem-ascon.ts';
export * from './kem/rudraksh.ts';
export type { Encapsulation, HashBackend, KemInfo, KemLengths, KeyPair } from './kem/types.ts';
