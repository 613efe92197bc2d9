// Ascon-p on 64-bit words, as a 32-bit processor runs it best without interleaving. It goes with words_64.c.
#include "common/bytes.h"

#define HALF(c, h) ((h) == 0 ? (c) : 0)

// Each shift folds into an XOR. A compiler that is given the 64-bit rotation spends three instructions.
LK_INLINE uint32_t xor_rotated(uint32_t half, const uint32_t word[2], unsigned count, unsigned h) {
  const unsigned low = h ^ (count / 32);
  return (half ^ word[low] >> (count % 32)) ^ word[low ^ 1] << (32 - count % 32);
}

#include "sponge/ascon/halves.h"
