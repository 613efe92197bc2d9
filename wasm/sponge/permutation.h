// The permutation under every sponge. A program links one family: the include path picks its `family.h`.
#pragma once

#include "common/bytes.h"
#include "family.h"

#define LK_STATE_BYTES (8 * LK_STATE_WORDS)

// How a word is held (as it is, or bit-interleaved) is up to the permutation. Zero is zero in each.
typedef struct {
  uint64_t words[LK_STATE_WORDS];
} lk_state;

// Applies rounds `first` to `end` - 1, both even and first < end. The whole permutation is 0 to LK_ROUNDS,
// and a reduced one is its last rounds.
void lk_permute(lk_state *state, unsigned first, unsigned end);

void lk_state_xor(lk_state *state, size_t index, uint64_t word);
uint64_t lk_state_read(const lk_state *state, size_t index);
