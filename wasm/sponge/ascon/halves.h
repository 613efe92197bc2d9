// Ascon-p (SP 800-232, section 3) with each word in two 32-bit halves, so that the state fits Arm's
// registers. This defines lk_permute. The including file says how a word is halved, by defining:
//   HALF(c, h)                          half `h` of a constant below 256
//   xor_rotated(half, word, count, h)   `half` ^ half `h` of (word >>> count)
#pragma once

#include "sponge/interleave.h"
#include "sponge/permutation.h"

#define CONSTANT(i) {HALF(0xf0 - 15 * (i), 0), HALF(0xf0 - 15 * (i), 1)}

static const uint8_t round_constants[LK_ROUNDS][2] = {
    CONSTANT(0), CONSTANT(1), CONSTANT(2), CONSTANT(3), CONSTANT(4),  CONSTANT(5),
    CONSTANT(6), CONSTANT(7), CONSTANT(8), CONSTANT(9), CONSTANT(10), CONSTANT(11),
};

// The S-box of round.h, for a processor with AND-NOT and OR-NOT: these absorb its one NOT. In this order it
// needs three registers beside the state.
LK_INLINE void substitute(uint32_t x[5][2], unsigned h, uint32_t constant) {
  const uint32_t x2 = x[2][h] ^ constant;
  const uint32_t x12 = x[1][h] ^ x2;
  const uint32_t x2_not_x1 = x2 & ~x[1][h];
  x[2][h] = x12 ^ (x[3][h] | ~x[4][h]);
  const uint32_t x34 = x[3][h] ^ x[4][h];
  const uint32_t x04 = x[0][h] ^ x[4][h];
  const uint32_t y1 = x04 ^ (x12 | (x[1][h] ^ x[3][h]));
  x[3][h] = x12 ^ (x[0][h] | x34);
  const uint32_t shared = (x[1][h] | x04) ^ x34;
  x[0][h] = shared ^ x2_not_x1;
  x[1][h] = y1;
  x[4][h] = shared ^ x04;
}

// x ^ (x >>> a) ^ (x >>> b), nested so that it needs fewer registers and each XOR takes one rotation.
LK_INLINE void diffuse(uint32_t x[2], unsigned a, unsigned b) {
  const uint32_t inner[2] = {xor_rotated(x[0], x, b - a, 0), xor_rotated(x[1], x, b - a, 1)};
  x[0] = xor_rotated(x[0], inner, a, 0);
  x[1] = xor_rotated(x[1], inner, a, 1);
}

LK_INLINE void apply_round(uint32_t x[5][2], const uint8_t constant[2]) {
  substitute(x, 0, constant[0]);
  substitute(x, 1, constant[1]);
  diffuse(x[0], 19, 28);
  diffuse(x[1], 39, 61);
  diffuse(x[2], 1, 6);
  diffuse(x[3], 10, 17);
  diffuse(x[4], 7, 41);
}

LK_INLINE void apply_rounds(uint32_t x[5][2], unsigned first, unsigned end) {
#ifdef __OPTIMIZE_SIZE__
  const uint8_t (*constant)[2] = round_constants + first;
  do apply_round(x, *constant++);
  while (constant != round_constants + end);
#else
  // Unrolled, the constants are immediates. One register says which pairs of rounds to run.
  const uint32_t wanted = lk_low_bits(end) - lk_low_bits(first);
  LK_UNROLL
  for (unsigned round = 0; round < LK_ROUNDS; round += 2) {
    if (!(wanted >> round & 1)) continue;
    apply_round(x, round_constants[round]);
    apply_round(x, round_constants[round + 1]);
  }
#endif
}

void lk_permute(lk_state *state, unsigned first, unsigned end) {
  lk_half *stored = (lk_half *)state->words;
  uint32_t x[5][2];
  LK_UNROLL
  for (unsigned i = 0; i < 10; i++) x[i / 2][i % 2] = stored[i];
  apply_rounds(x, first, end);
  LK_UNROLL
  for (unsigned i = 0; i < 10; i++) stored[i] = x[i / 2][i % 2];
}
