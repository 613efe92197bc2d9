// Ascon-p on bit-interleaved halves.
#include "sponge/interleave.h"
#include "sponge/permutation.h"

#define HALF(c, h)                                                                                           \
  (LK_HALF_BIT(c, h) | LK_HALF_BIT(c, (h) + 2) | LK_HALF_BIT(c, (h) + 4) | LK_HALF_BIT(c, (h) + 6))

LK_INLINE uint32_t xor_rotated(uint32_t half, const uint32_t word[2], unsigned count, unsigned h) {
  return half ^ lk_rotated_half(word, 64 - count, h);
}

#include "sponge/ascon/halves.h"

void lk_state_xor(lk_state *state, size_t index, uint64_t word) {
  uint32_t halves[2];
  lk_interleave(halves, word);
  state->words[index] ^= (uint64_t)halves[1] << 32 | halves[0];
}

uint64_t lk_state_read(const lk_state *state, size_t index) {
  const uint64_t both = state->words[index];
  return lk_deinterleave((uint32_t)both, (uint32_t)(both >> 32));
}
