// Little-endian loads and stores at any alignment. Compilers fold each into one instruction.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "common/compiler.h"

// SIMD kernels work on whole vectors, so they may read this far past the end of a buffer, and those that
// pack may write there. Portable kernels stay inside the keys and ciphertexts that they are given.
#define LK_SLACK 16

typedef struct {
  const uint8_t *bytes;
  size_t length;
} lk_span;

LK_INLINE void lk_copy(void *to, const void *from, size_t length) {
  __builtin_memcpy(to, from, length);
}

LK_INLINE size_t lk_min(size_t a, size_t b) {
  return a < b ? a : b;
}

LK_INLINE uint32_t lk_low_bits(unsigned count) {
  return (UINT32_C(1) << count) - 1;
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a big-endian target must swap bytes below");

LK_INLINE uint32_t lk_load16(const uint8_t *bytes) {
  uint16_t value;
  lk_copy(&value, bytes, sizeof value);
  return value;
}

LK_INLINE uint32_t lk_load32(const uint8_t *bytes) {
  uint32_t value;
  lk_copy(&value, bytes, sizeof value);
  return value;
}

LK_INLINE uint64_t lk_load64(const uint8_t *bytes) {
  uint64_t value;
  lk_copy(&value, bytes, sizeof value);
  return value;
}

LK_INLINE void lk_store32(uint8_t *bytes, uint32_t value) {
  lk_copy(bytes, &value, sizeof value);
}

LK_INLINE void lk_store64(uint8_t *bytes, uint64_t value) {
  lk_copy(bytes, &value, sizeof value);
}

LK_INLINE uint64_t lk_swap_bytes(uint64_t word) {
#ifdef __wasm_simd128__ // Wasm has no byte swap. A shuffle takes 3 instructions, where shifts and masks
                        // take 21.
  const v128_t bytes = wasm_u64x2_splat(word);
  return wasm_u64x2_extract_lane(wasm_i8x16_swizzle(bytes, wasm_u64x2_const_splat(0x0001020304050607)), 0);
#else
  return __builtin_bswap64(word);
#endif
}
