// HPKE's identifiers. Those from 0xff01 are unregistered. Stored messages hold them, so none may change.

export const KEM_IDS = {
  'X-Wing': 0x647a,
  'ML-KEM-512': 0x0040,
  'ML-KEM-768': 0x0041,
  'ML-KEM-1024': 0x0042,
  'ML-KEM-512-Ascon': 0xff01,
  Rudraksh: 0xff02,
} as const;

export const KDF_IDS = { SHAKE128: 0x0010, SHAKE256: 0x0011, 'Ascon-XOF128': 0xff01 } as const;

export const AEAD_IDS = {
  'AES-256-GCM': 0x0002,
  'Ascon-AEAD128': 0xff01,
  'Ascon-Keccak-256': 0xff02,
  'Ascon-Keccak-512': 0xff03,
} as const;
