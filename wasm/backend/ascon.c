// Ascon as standardised in SP 800-232. G, J and PRF are Ascon-CXOF128, stored as their states after the
// customization string, so that no two roles are the same function.
#include "backend/backend.h"
#include "sponge/ascon/hashes.h"

// "ML-KEM-G"
static const lk_hash g = {
    LK_ASCON_MODE,
    (const uint64_t[]){0x21993c3740963d65, 0x94418cdaab88d17c, 0x500e75923dc423a8, 0xf901e686c118bd80,
                       0x4376823872de2958},
};

// "ML-KEM-J"
static const lk_hash j = {
    LK_ASCON_MODE,
    (const uint64_t[]){0x4753424e31747e80, 0xbe643aaa463f74d8, 0x808b2bd7a042a7c6, 0x3995ab1be426bb18,
                       0x0fbfea1145073c82},
};

// "ML-KEM-PRF"
static const lk_hash prf = {
    LK_ASCON_MODE,
    (const uint64_t[]){0xae02308ad8b0e4c9, 0xd692a1cd164accde, 0x77fe7304a155d1f7, 0xe64088e0e8e899bd,
                       0xc6e14acd5d3a01f9},
};

LK_EXPORT const lk_backend lk_backend_ascon = {
    .h = &lk_ascon_hash256,
    .g = &g,
    .j = &j,
    .prf = &prf,
    .xof = &lk_ascon_xof128,
};
