// One round of Keccak-f[1600] (FIPS 202, 3.3), for scalars or vectors. The including file defines:
//   keccak_word       a lane, or the same lane of several states
//   keccak_cell       a keccak_word where it is kept
//   COMPLEMENTED      a bit for each lane that is kept inverted between rounds
// Every loop unrolls, and every index and flag folds to a constant.
#pragma once

#include "common/bytes.h"
#include "sponge/keccak/constants.h"

LK_INLINE keccak_word rotate_left(keccak_word word, unsigned count) {
  return count == 0 ? word : word << count | word >> (64 - count);
}

LK_INLINE bool lane_is_inverted(unsigned lane) {
  return (COMPLEMENTED >> lane) & 1;
}

LK_INLINE bool column_is_inverted(unsigned x) {
  return __builtin_parity((COMPLEMENTED >> x) & 0x108421); // Bits 0, 5, 10, 15 and 20.
}

// a ^ (~b & c), inverted if `invert`, where b and c may come inverted. De Morgan's laws absorb most NOTs.
LK_INLINE keccak_word chi(keccak_word a, keccak_word b, keccak_word c, bool invert, bool not_b, bool not_c) {
  if (not_b && !not_c) return (invert ? ~a : a) ^ (b & c);
  if (!not_b && not_c) return (invert ? a : ~a) ^ (b | c);
  if (not_b) return a ^ (invert ? ~b | c : b & ~c);
  return a ^ (invert ? b | ~c : ~b & c);
}

LK_INLINE void column_parities(keccak_word parity[5], const keccak_cell state[25]) {
  LK_UNROLL
  for (unsigned x = 0; x < 5; x++) {
    parity[x] = state[x] ^ state[x + 5] ^ state[x + 10] ^ state[x + 15] ^ state[x + 20];
  }
}

// Works plane by plane. `parity` holds the column parities of `from` before, and those of `to` after.
LK_INLINE void keccak_round(keccak_cell to[25], const keccak_cell from[25], keccak_word parity[5],
                            keccak_word constant) {
  keccak_word theta[5];
  LK_UNROLL
  for (unsigned x = 0; x < 5; x++) theta[x] = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);

  LK_UNROLL
  for (unsigned y = 0; y < 5; y++) {
    keccak_word plane[5];
    bool inverted[5];
    LK_UNROLL
    for (unsigned x = 0; x < 5; x++) {
      const unsigned column = (x + 3 * y) % 5; // pi takes lane (x, y) from lane (x + 3y, x).
      const unsigned lane = column + 5 * x;
      plane[x] = rotate_left(from[lane] ^ theta[column], lk_keccak_rotations[lane]);
      inverted[x] = lane_is_inverted(lane) ^ column_is_inverted((column + 4) % 5) ^
                    column_is_inverted((column + 1) % 5);
    }
    LK_UNROLL
    for (unsigned x = 0; x < 5; x++) {
      const unsigned b = (x + 1) % 5;
      const unsigned c = (x + 2) % 5;
      const bool invert = inverted[x] != lane_is_inverted(x + 5 * y);
      keccak_word word = chi(plane[x], plane[b], plane[c], invert, inverted[b], inverted[c]);
      if (x == 0 && y == 0) word ^= constant;
      to[x + 5 * y] = word;
      parity[x] = y == 0 ? word : parity[x] ^ word;
    }
  }
}
