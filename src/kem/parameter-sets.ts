import type { ParameterSet } from './define.ts';

// FIPS 203, table 3.
export const ML_KEM_512: ParameterSet = {
  scheme: 'ML-KEM-512',
  category: 1,
  parameters: 'lk_mlkem_512',
  lengths: { publicKey: 800, secretKey: 1632, cipherText: 768, sharedSecret: 32, seed: 64 },
};

export const ML_KEM_768: ParameterSet = {
  scheme: 'ML-KEM-768',
  category: 3,
  parameters: 'lk_mlkem_768',
  lengths: { publicKey: 1184, secretKey: 2400, cipherText: 1088, sharedSecret: 32, seed: 64 },
};

export const ML_KEM_1024: ParameterSet = {
  scheme: 'ML-KEM-1024',
  category: 5,
  parameters: 'lk_mlkem_1024',
  lengths: { publicKey: 1568, secretKey: 3168, cipherText: 1568, sharedSecret: 32, seed: 64 },
};

/** Round-3 Kyber has ML-KEM's parameters and sizes. */
export const asKyber = (set: ParameterSet): ParameterSet => ({
  ...set,
  scheme: set.scheme.replace('ML-KEM-', 'Kyber'),
});

export const RUDRAKSH: ParameterSet = {
  scheme: 'Rudraksh',
  category: 1,
  parameters: 'lk_rudraksh_poly64',
  lengths: { publicKey: 952, secretKey: 1920, cipherText: 760, sharedSecret: 16, seed: 48 },
};

export const RUDRAKSH_POLY32: ParameterSet = {
  scheme: 'Rudraksh-poly32',
  category: 1,
  parameters: 'lk_rudraksh_poly32',
  lengths: { publicKey: 1276, secretKey: 2568, cipherText: 1036, sharedSecret: 16, seed: 48 },
};

export const RUDRAKSH_POLY128: ParameterSet = {
  scheme: 'Rudraksh-poly128',
  category: 1,
  parameters: 'lk_rudraksh_poly128',
  lengths: { publicKey: 784, secretKey: 1584, cipherText: 688, sharedSecret: 16, seed: 48 },
};
