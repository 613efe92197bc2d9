// A hash backend says which function plays each role of FIPS 203, 4.1. Rudraksh uses `xof` for all of them.
//
// Each file beside this one defines one backend, as `lk_backend_` and its name in the catalogue. Its roles
// share one permutation and one round count.
#pragma once

#include "sponge/sponge.h"

typedef struct {
  const lk_hash *h, *g, *j, *prf, *xof;
} lk_backend;
