// Bit interleaving, for 32-bit processors (Bertoni et al., "Keccak implementation overview", 2.1).
//
// A 64-bit word is held as two halves: half 0 has its even bits, and half 1 its odd bits. Rotating the word
// then rotates each half, which Arm does for free within another instruction.
#pragma once

#include "common/bytes.h"

// A half, where it lies in an lk_state.
typedef uint32_t __attribute__((may_alias)) lk_half;

// Bit `i` of a constant, at its place in its half.
#define LK_HALF_BIT(constant, i) ((uint32_t)((uint64_t)(constant) >> (i) & 1) << (i) / 2)

LK_INLINE uint32_t lk_rotate_half_left(uint32_t half, unsigned count) {
  return half << (count & 31) | half >> (-count & 31);
}

// Half `h` of a word rotated left by `count` is its half h ^ (count & 1), rotated left by this much.
LK_INLINE unsigned lk_half_rotation(unsigned count, unsigned h) {
  return (count + 1 - h) >> 1;
}

// Half `h` of the word, rotated left by `count`.
LK_INLINE uint32_t lk_rotated_half(const uint32_t word[2], unsigned count, unsigned h) {
  return lk_rotate_half_left(word[h ^ (count & 1)], lk_half_rotation(count, h));
}

// Seen as six bits, a bit's number must rotate by one place. Each step exchanges the bit of that number which
// picks the half with the one of value `distance`, in both halves at once.
LK_INLINE void lk_exchange_bits(uint32_t halves[2], unsigned distance, uint32_t mask) {
  const uint32_t difference = (halves[0] >> distance ^ halves[1]) & mask;
  halves[1] ^= difference;
  halves[0] ^= difference << distance;
}

LK_INLINE void lk_interleave(uint32_t halves[2], uint64_t word) {
  halves[0] = (uint32_t)word;
  halves[1] = (uint32_t)(word >> 32);
  lk_exchange_bits(halves, 16, 0x0000ffff);
  lk_exchange_bits(halves, 8, 0x00ff00ff);
  lk_exchange_bits(halves, 4, 0x0f0f0f0f);
  lk_exchange_bits(halves, 2, 0x33333333);
  lk_exchange_bits(halves, 1, 0x55555555);
}

LK_INLINE uint64_t lk_deinterleave(uint32_t even, uint32_t odd) {
  uint32_t halves[2] = {even, odd};
  lk_exchange_bits(halves, 1, 0x55555555);
  lk_exchange_bits(halves, 2, 0x33333333);
  lk_exchange_bits(halves, 4, 0x0f0f0f0f);
  lk_exchange_bits(halves, 8, 0x00ff00ff);
  lk_exchange_bits(halves, 16, 0x0000ffff);
  return (uint64_t)halves[1] << 32 | halves[0];
}
