// Bare permutations in a loop: the floor under any time that hashes. Nothing is absorbed or squeezed.
#pragma once

#include "sponge/permutation.h"

// What the loops start from and leave. permute_one() uses the first.
extern lk_state states[LK_LANES];
