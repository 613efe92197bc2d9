// The functions of FIPS 202.
#pragma once

#include "sponge/sponge.h"

extern const lk_hash lk_sha3_224, lk_sha3_256, lk_sha3_384, lk_sha3_512, lk_shake128, lk_shake256;
