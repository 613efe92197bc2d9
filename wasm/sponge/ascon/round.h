// One round of Ascon-p (SP 800-232, 3.2 to 3.4), for scalars or vectors.
//
// Between rounds x2 is kept inverted. The S-box's only NOT is on its output y2, and the linear layer carries
// an inversion through, so the next round's constant can undo it for free.
#pragma once

#include "common/bytes.h"

// The constant of round i, inverted.
#define LK_ASCON_CONSTANT(i) (~(uint64_t)(0xf0 - 15 * (i)))

#define LK_ROTATE_RIGHT(x, count) ((x) >> (count) | (x) << (64 - (count)))

// x ^ (x >>> a) ^ (x >>> b), nested so that it needs one register fewer.
#define LK_ASCON_DIFFUSE(x, a, b) ((x) ^ LK_ROTATE_RIGHT((x) ^ LK_ROTATE_RIGHT(x, (b) - (a)), a))

// The S-box is the standard's, factored over x1 ^ x2, x0 ^ x4 and x3 ^ x4 into 15 operations.
#define LK_ASCON_SBOX(word, y, x, constant)                                                                  \
  const word x2 = (x)[2] ^ (constant);                                                                       \
  const word x12 = (x)[1] ^ x2;                                                                              \
  const word x04 = (x)[0] ^ (x)[4];                                                                          \
  const word x34 = (x)[3] ^ (x)[4];                                                                          \
  const word shared = ((x)[1] | x04) ^ x34;                                                                  \
  const word y[5] = {                                                                                        \
      shared ^ (x2 & x12), x04 ^ (x12 | ((x)[1] ^ (x)[3])), x12 ^ ((x)[4] & x34), x12 ^ ((x)[0] | x34),      \
      shared ^ x04,                                                                                          \
  }

#define LK_DEFINE_ASCON_ROUND(name, word)                                                                    \
  LK_INLINE void name(word x[5], word constant) {                                                            \
    LK_ASCON_SBOX(word, y, x, constant);                                                                     \
    x[0] = LK_ASCON_DIFFUSE(y[0], 19, 28);                                                                   \
    x[1] = LK_ASCON_DIFFUSE(y[1], 39, 61);                                                                   \
    x[2] = LK_ASCON_DIFFUSE(y[2], 1, 6);                                                                     \
    x[3] = LK_ASCON_DIFFUSE(y[3], 10, 17);                                                                   \
    x[4] = LK_ASCON_DIFFUSE(y[4], 7, 41);                                                                    \
  }

LK_DEFINE_ASCON_ROUND(lk_ascon_round, uint64_t)
