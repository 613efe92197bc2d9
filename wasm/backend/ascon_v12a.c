// Ascon v1.2's Hasha and Xofa. G is Hasha squeezed for 64 bytes: built from Xofa, G(d || 2) would be
// the start of PRF(d, 2).
#include "backend/backend.h"
#include "sponge/ascon/hashes.h"

LK_EXPORT const lk_backend lk_backend_ascon_v12a = {
    .h = &lk_ascon_v12_hasha,
    .g = &lk_ascon_v12_hasha,
    .j = &lk_ascon_v12_xofa,
    .prf = &lk_ascon_v12_xofa,
    .xof = &lk_ascon_v12_xofa,
};
