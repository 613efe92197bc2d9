// Keccak-f[1600] on bit-interleaved halves, with deferred rotations (Adomnicai, "An update on Keccak
// performance on ARMv7-M").
//
// rho is never applied by itself. Each half is stored short of the rotation that rho last owed it, its lag,
// and whichever instruction reads it next makes that up. The lags are the same after every round, so the
// state keeps them between permutations too. Every loop in a round unrolls, and every index folds.
#include "common/secret.h"
#include "sponge/interleave.h"
#include "sponge/keccak/constants.h"
#include "sponge/permutation.h"

// A round constant has bits only at the places 2^j - 1.
#define HALVES(c)                                                                                            \
  {LK_HALF_BIT(c, 0), LK_HALF_BIT(c, 1) | LK_HALF_BIT(c, 3) | LK_HALF_BIT(c, 7) | LK_HALF_BIT(c, 15) |       \
                          LK_HALF_BIT(c, 31) | LK_HALF_BIT(c, 63)}

static const uint32_t round_constants[LK_ROUNDS][2] = {LK_KECCAK_ROUND_CONSTANTS(HALVES)};

// The rotations of rho, each at the lane to which pi then moves it.
static const uint8_t rotations[25] = {
    0,  44, 43, 21, 14, //
    28, 20, 3,  45, 61, //
    1,  6,  25, 8,  18, //
    27, 36, 10, 15, 56, //
    62, 55, 39, 41, 2,
};

// Half a plane needs five of theta's ten halves, and there are registers for five. In this order of
// 2y + h, at most two change from one to the next.
static const uint8_t half_planes[10] = {0, 4, 3, 8, 5, 6, 9, 2, 1, 7};

LK_INLINE unsigned lag(size_t lane, unsigned h) {
  return lk_half_rotation(rotations[lane], h);
}

// Makes the compiler read memory again. What it kept instead would be spilled, where nothing wipes it.
LK_INLINE void forget_memory(void) {
  __asm__ volatile("" : : : "memory");
}

// What theta adds to each column, without lag.
LK_INLINE void find_theta(uint32_t theta[5][2], const lk_state *state) {
  uint32_t parity[5][2];
  LK_UNROLL
  for (unsigned x = 0; x < 5; x++) {
    uint32_t sum[2] = {0};
    LK_UNROLL
    for (unsigned lane = x; lane < 25; lane += 5) {
      const uint64_t both = state->words[lane];
      sum[0] ^= lk_rotate_half_left((uint32_t)both, lag(lane, 0) - lag(x, 0));
      sum[1] ^= lk_rotate_half_left((uint32_t)(both >> 32), lag(lane, 1) - lag(x, 1));
    }
    parity[x][0] = lk_rotate_half_left(sum[0], lag(x, 0));
    parity[x][1] = lk_rotate_half_left(sum[1], lag(x, 1));
  }
  LK_UNROLL
  for (unsigned x = 0; x < 5; x++) {
    theta[x][0] = parity[(x + 4) % 5][0] ^ lk_rotated_half(parity[(x + 1) % 5], 1, 0);
    theta[x][1] = parity[(x + 4) % 5][1] ^ lk_rotated_half(parity[(x + 1) % 5], 1, 1);
  }
}

// The rest of a round, half a plane at a time.
LK_INLINE void finish_round(lk_half *to, const lk_half *from, uint32_t theta[5][2], const uint32_t iota[2]) {
  uint32_t held[5] = {0};
  unsigned held_half[5] = {2, 2, 2, 2, 2}; // None yet.
  LK_UNROLL
  for (unsigned step = 0; step < 10; step++) {
    const unsigned y = half_planes[step] / 2U;
    const unsigned h = half_planes[step] % 2U;
    uint32_t plane[5];
    forget_memory();
    LK_UNROLL
    for (unsigned x = 0; x < 5; x++) {
      const unsigned column = (x + 3 * y) % 5; // pi takes lane (x, y) from lane (x + 3y, x).
      const unsigned lane = column + 5 * x;
      const unsigned half = h ^ (rotations[x + 5 * y] & 1U);
      if (held_half[column] != half) held[column] = theta[column][half];
      held_half[column] = half;
      plane[x] = held[column] ^ lk_rotate_half_left(from[2 * lane + half], lag(lane, half));
    }
    LK_UNROLL
    for (unsigned x = 0; x < 5; x++) { // chi is a ^ (~b & c), and keeps the lag of a.
      const unsigned b = (x + 1) % 5;
      const unsigned c = (x + 2) % 5;
      const uint32_t product =
          plane[c] & ~lk_rotate_half_left(plane[b], lag(b + 5 * y, h) - lag(c + 5 * y, h));
      const uint32_t half = plane[x] ^ lk_rotate_half_left(product, lag(c + 5 * y, h) - lag(x + 5 * y, h));
      to[2 * (x + 5 * y) + h] = x == 0 && y == 0 ? half ^ iota[h] : half;
    }
  }
}

void lk_permute(lk_state *state, unsigned first, unsigned end) {
  struct {
    lk_state other;
    uint32_t theta[5][2];
  } work;
  // Rounds go back and forth between two states. There is an even number, so the last ends in the caller's.
  lk_state *from = state;
  lk_state *to = &work.other;
  for (const uint32_t (*iota)[2] = round_constants + first; iota != round_constants + end; iota++) {
    find_theta(work.theta, from);
    finish_round((lk_half *)to->words, (const lk_half *)from->words, work.theta, *iota);
    lk_state *written = to;
    to = from;
    from = written;
  }
  lk_wipe(&work, sizeof work);
}

void lk_state_xor(lk_state *state, size_t index, uint64_t word) {
  lk_half *stored = (lk_half *)&state->words[index];
  uint32_t halves[2];
  lk_interleave(halves, word);
  stored[0] ^= lk_rotate_half_left(halves[0], -lag(index, 0));
  stored[1] ^= lk_rotate_half_left(halves[1], -lag(index, 1));
}

uint64_t lk_state_read(const lk_state *state, size_t index) {
  const lk_half *stored = (const lk_half *)&state->words[index];
  return lk_deinterleave(lk_rotate_half_left(stored[0], lag(index, 0)),
                         lk_rotate_half_left(stored[1], lag(index, 1)));
}
