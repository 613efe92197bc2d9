// The ciphers on Ascon's own permutation. 8 rounds start at round 4, and 6 at round 6.
#include "aead/blocks.h"

// SP 800-232.
#define MODE_AEAD128 .rate = 16, .first_round = 4, .pad = 0x01
LK_DEFINE_CIPHER(lk_ascon_aead128, MODE_AEAD128, .iv = 0x00001000808c0001, .key_length = 16,
                 .separator = 0x80);

// Version 1.2. The IV's bytes are the key's bits, the rate's bits, and the two round counts.
#define MODE_128 .rate = 8, .first_round = 6, .pad = 0x80, .big_endian = true
LK_DEFINE_CIPHER(lk_ascon_v12_128, MODE_128, .iv = 0x80400c0600000000, .key_length = 16, .separator = 0x01);

#define MODE_128A .rate = 16, .first_round = 4, .pad = 0x80, .big_endian = true
LK_DEFINE_CIPHER(lk_ascon_v12_128a, MODE_128A, .iv = 0x80800c0800000000, .key_length = 16, .separator = 0x01);
