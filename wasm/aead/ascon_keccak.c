// Müller's Ascon-Keccak: the Ascon mode on Keccak-f[1600], with a capacity of twice the key.
#include "aead/duplex.h"

#define RATE(key_bytes) (LK_STATE_BYTES - 2 * (key_bytes))

// From its top byte down, the IV is the key's length, the rate, the two round counts and the tag's length.
#define ASCON_KECCAK(key_bytes)                                                                              \
  {                                                                                                          \
      .mode = {.rate = RATE(key_bytes), .pad = 0x01},                                                        \
      .iv = (uint64_t)((key_bytes) << 24 | RATE(key_bytes) << 16 | LK_ROUNDS << 8 | LK_ROUNDS) << 32,        \
      .key_length = (key_bytes),                                                                             \
      .separator = 0x80,                                                                                     \
      .binds_tag_length = true,                                                                              \
  }

LK_EXPORT const lk_cipher lk_ascon_keccak256 = ASCON_KECCAK(32);
LK_EXPORT const lk_cipher lk_ascon_keccak512 = ASCON_KECCAK(64);
