// Müller's Ascon-Keccak: the Ascon mode on Keccak-f[1600], with a capacity of twice the key.
#include "aead/blocks.h"

#define RATE(k) (LK_STATE_BYTES - 2 * (k))
#define MODE(k) .rate = RATE(k), .pad = 0x01

// From its top byte down, the IV is the key's length, the rate, the two round counts and the tag's length.
#define IV(k) ((uint64_t)((k) << 24 | RATE(k) << 16 | LK_ROUNDS << 8 | LK_ROUNDS) << 32)
#define FIELDS(k) .iv = IV(k), .key_length = (k), .separator = 0x80, .binds_tag_length = true

LK_DEFINE_CIPHER(lk_ascon_keccak256, MODE(32), FIELDS(32));
LK_DEFINE_CIPHER(lk_ascon_keccak512, MODE(64), FIELDS(64));
