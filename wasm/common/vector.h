// Helpers for SIMD kernels, which hold eight 16-bit coefficients in a vector.
#pragma once

#include <wasm_simd128.h>

#include "common/secret.h"

// V8 rebuilds a literal vector at every use, in three or four instructions. This one stays in a register.
LK_INLINE v128_t lk_splat16(int32_t value) {
  return wasm_u16x8_splat((uint16_t)((uint32_t)value + lk_opaque_zero));
}

LK_INLINE v128_t lk_lane_numbers(void) {
  return wasm_i16x8_make(0, 1, 2, 3, 4, 5, 6, 7);
}

// Brings x from [0, 2q) to [0, q): x - q wraps to a large number just when x < q. Needs q <= 2^15.
LK_INLINE v128_t lk_subtract_q_if_over(v128_t x, v128_t q) {
  return wasm_u16x8_min(x, wasm_i16x8_sub(x, q));
}

// Brings x from (-q, q) to [0, q) in the same way.
LK_INLINE v128_t lk_add_q_if_negative(v128_t x, v128_t q) {
  return wasm_u16x8_min(x, wasm_i16x8_add(x, q));
}

// Factors z for Barrett multiplication, each with its quotient round(z * 2^15 / q).
typedef struct {
  v128_t value, quotient;
} lk_factors;

// a * z mod q, for any a. The estimate of a * z / q is off by 1/2 for its own rounding and by |a| / 2^16 for
// the quotient's, so the result is at most q * (1/2 + |a| / 2^16) <= q in magnitude.
LK_INLINE v128_t lk_multiply(v128_t a, lk_factors z, v128_t q) {
  v128_t estimate = wasm_i16x8_q15mulr_sat(a, z.quotient);
  return wasm_i16x8_sub(wasm_i16x8_mul(a, z.value), wasm_i16x8_mul(estimate, q));
}

// round(a * z / q), exactly, for an odd q. The estimate leaves a remainder of at most q in magnitude, and the
// nearest integer is the one that leaves less than q / 2.
LK_INLINE v128_t lk_rounded_quotient(v128_t a, lk_factors z, v128_t q) {
  const v128_t half = wasm_u16x8_shr(q, 1);
  const v128_t remainder = lk_multiply(a, z, q);
  const v128_t too_low = wasm_i16x8_gt(remainder, half); // A true comparison is -1.
  const v128_t too_high = wasm_i16x8_gt(wasm_i16x8_neg(half), remainder);
  return wasm_i16x8_add(wasm_i16x8_sub(wasm_i16x8_q15mulr_sat(a, z.quotient), too_low), too_high);
}
