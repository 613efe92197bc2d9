#include "sponge/ascon/hashes.h"

// IV = 0x0000080100cc0002
LK_EXPORT const lk_hash lk_ascon_hash256 = {
    LK_ASCON_MODE,
    (const uint64_t[]){0x9b1e5494e934d681, 0x4bc3a01e333751d2, 0xae65396c6b34b81a, 0x3c7fd4a4d56a4db3,
                       0x1a5c464906c5976d},
};

// IV = 0x0000080000cc0003
LK_EXPORT const lk_hash lk_ascon_xof128 = {
    LK_ASCON_MODE,
    (const uint64_t[]){0xda82ce768d9447eb, 0xcc7ce6c75f1ef969, 0xe7508fd780085631, 0x0ee0ea53416b58cc,
                       0xe0547524db6f0bde},
};

// IV = 0x0000080000cc0004
LK_EXPORT const lk_hash lk_ascon_cxof128 = {
    LK_ASCON_MODE,
    (const uint64_t[]){0x675527c2a0e8de03, 0x43d12d7dc0377bbc, 0xe9901dec426e81b5, 0x2ab14907720780b6,
                       0x8f3f1d02d432bc46},
};

// IV = 0x00400c0000000100
LK_EXPORT const lk_hash lk_ascon_v12_hash = {
    LK_ASCON_V12_MODE,
    (const uint64_t[]){0xee9398aadb67f03d, 0x8bb21831c60f1002, 0xb48a92db98d5da62, 0x43189921b8f8e3e8,
                       0x348fa5c9d525e140},
};

// IV = 0x00400c0000000000
LK_EXPORT const lk_hash lk_ascon_v12_xof = {
    LK_ASCON_V12_MODE,
    (const uint64_t[]){0xb57e273b814cd416, 0x2b51042562ae2420, 0x66a3a7768ddf2218, 0x5aad0a7a8153650c,
                       0x4f3e0e32539493b6},
};

// IV = 0x00400c0400000100
LK_EXPORT const lk_hash lk_ascon_v12_hasha = {
    LK_ASCON_V12A_MODE,
    (const uint64_t[]){0x01470194fc6528a6, 0x738ec38ac0adffa7, 0x2ec8e3296c76384c, 0xd6f6a54d7f52377d,
                       0xa13c42a223be8d87},
};

// IV = 0x00400c0400000000
LK_EXPORT const lk_hash lk_ascon_v12_xofa = {
    LK_ASCON_V12A_MODE,
    (const uint64_t[]){0x44906568b77b9832, 0xcd8d6cae53455532, 0xf7b5212756422129, 0x246885e1de0d225b,
                       0xa8cb5ce33449973f},
};
