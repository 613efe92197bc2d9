// State words held as they are, for the 64-bit permutations.
#include "sponge/permutation.h"

void lk_state_xor(lk_state *state, size_t index, uint64_t word) {
  state->words[index] ^= word;
}

uint64_t lk_state_read(const lk_state *state, size_t index) {
  return state->words[index];
}
