// Constants derived from a ring's degree n, modulus q and coefficient width w, at compile time.
#pragma once

#include "common/bytes.h"

// round(2^(30 + w) / q), which lies between 2^30 and 2^31. It stands in for every division by q.
#define LK_RECIPROCAL(q, w) ((int32_t)(((INT64_C(1) << (30 + (w))) + (q) / 2) / (q)))

// What a uniform polynomial takes on average, as n * 2^w / q candidates of w bits, less half an Ascon block.
#define LK_EXPECTED_SAMPLE_BYTES(n, q, w) (((n) * (w) << (w)) / (q) / 8 - 4)

// round(x * 2^d / q), exactly, for |x| <= 2^15 and d <= 15, given the reciprocal.
//
// x * 2^d / q is at least 1 / 2q from a half-integer, which is over 2^(29 - d) at the scale of the product.
// Rounding the reciprocal moves the product by at most |x| / 2 <= 2^14.
LK_INLINE int32_t lk_scale_by_reciprocal(int32_t x, unsigned d, int32_t reciprocal, unsigned w) {
  const int32_t high = (int32_t)(((int64_t)x * reciprocal) >> 24);
  const unsigned shift = 30 + w - d - 24;
  return (high + (1 << (shift - 1))) >> shift;
}
