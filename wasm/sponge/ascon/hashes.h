// The Ascon hash functions. Each starts from p12(IV, 0, 0, 0, 0), which is stored to save a permutation.
#pragma once

#include "sponge/sponge.h"

// SP 800-232 is little-endian. Version 1.2 is big-endian, and its "a" functions run 8 rounds between blocks.
#define LK_ASCON_MODE {.rate = 8, .pad = 0x01}
#define LK_ASCON_V12_MODE {.rate = 8, .pad = 0x80, .big_endian = true}
#define LK_ASCON_V12A_MODE {.rate = 8, .first_round = 4, .pad = 0x80, .big_endian = true}

extern const lk_hash lk_ascon_hash256;
extern const lk_hash lk_ascon_xof128;
extern const lk_hash lk_ascon_cxof128;
extern const lk_hash lk_ascon_v12_hash;
extern const lk_hash lk_ascon_v12_xof;
extern const lk_hash lk_ascon_v12_hasha;
extern const lk_hash lk_ascon_v12_xofa;
