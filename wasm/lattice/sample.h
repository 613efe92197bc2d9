// Polynomials from hash output (FIPS 203, 4.2.2). Both samplers may read LK_SLACK bytes past their input.
#pragma once

#include "scheme.h"
#include "sponge/batch.h"

// SampleNTT, resumable: cuts the next piece of a stream into w-bit candidates, and appends those below q to
// `f` until it has n. The piece is at least 2 bytes long, and `f` needs LK_SLACK bytes after it, which keep
// their values. For public data only.
void lk_sample_uniform(const lk_params *params, int16_t *f, lk_progress *progress, const uint8_t *bytes,
                       size_t length);

// SamplePolyCBD for eta = 2 or 3, from n * eta / 4 bytes. The coefficients are in [-eta, eta].
void lk_sample_noise(const lk_params *params, int16_t *f, const uint8_t *bytes, unsigned eta);

// The fewest further bytes that could finish a uniform polynomial, so that none is squeezed in vain.
LK_INLINE size_t lk_uniform_bytes_wanted(const lk_params *params, const lk_progress *progress) {
  const size_t missing = LK_N(params) - progress->count;
  return missing == 0 ? 0 : (missing * LK_W(params) - progress->spare_bits + 7) / 8;
}

// For the samplers: takes the candidate that straddles two pieces. Returns the bits that it used of this one.
LK_INLINE size_t lk_uniform_resume(const lk_params *params, int16_t *f, lk_progress *progress,
                                   const uint8_t *bytes) {
  if (progress->spare_bits == 0) return 0;
  const uint32_t candidate =
      (progress->spare | lk_load16(bytes) << progress->spare_bits) & lk_low_bits(LK_W(params));
  if (candidate < (uint32_t)LK_Q(params)) f[progress->count++] = (int16_t)candidate;
  return LK_W(params) - progress->spare_bits;
}

// For the samplers: keeps the bits from `bit` on, which are fewer than w unless the polynomial is full.
LK_INLINE void lk_uniform_suspend(const lk_params *params, lk_progress *progress, size_t count,
                                  const uint8_t *bytes, size_t length, size_t bit) {
  progress->count = count;
  progress->spare_bits = count < LK_N(params) ? (unsigned)(8 * length - bit) : 0;
  progress->spare = lk_load16(bytes + length - 2) >> (16 - progress->spare_bits);
}
