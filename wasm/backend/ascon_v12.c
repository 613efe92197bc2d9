// Ascon v1.2's Hash and Xof. G is Hash squeezed for 64 bytes: built from Xof, G(d || 2) would be
// the start of PRF(d, 2).
#include "backend/backend.h"
#include "sponge/ascon/hashes.h"

LK_EXPORT const lk_backend lk_backend_ascon_v12 = {
    .h = &lk_ascon_v12_hash,
    .g = &lk_ascon_v12_hash,
    .j = &lk_ascon_v12_xof,
    .prf = &lk_ascon_v12_xof,
    .xof = &lk_ascon_v12_xof,
};
