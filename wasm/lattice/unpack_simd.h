// Eight values of one width, from `width` bytes into a vector.
#pragma once

#include "common/vector.h"

// A value starts at bit s of some byte, and may reach two bytes further. Vectors have no shift by lane, so
// both parts are multiplied by 2^(8 - s), and the first is then shifted down by 8.
typedef struct {
  v128_t first_byte, next_bytes, scale, mask;
} lk_unpacker;

// For widths up to 15, and a first value that starts at bit `offset` < 8.
LK_INLINE lk_unpacker lk_unpacker_for(unsigned width, unsigned offset) {
  const v128_t start = wasm_i16x8_add(wasm_i16x8_mul(lk_lane_numbers(), lk_splat16((int32_t)width)),
                                      lk_splat16((int32_t)offset));
  const v128_t byte = wasm_u16x8_shr(start, 3);
  const v128_t zero_high_byte = lk_splat16(0x8000); // A swizzle index out of range.
  const v128_t halved_scales = wasm_u8x16_make(128, 64, 32, 16, 8, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0);
  const v128_t bit = wasm_v128_or(wasm_v128_and(start, lk_splat16(7)), zero_high_byte);
  return (lk_unpacker){
      .first_byte = wasm_v128_or(byte, zero_high_byte),
      .next_bytes = wasm_i16x8_add(wasm_i16x8_mul(byte, lk_splat16(0x0101)), lk_splat16(0x0201)),
      .scale = wasm_i16x8_shl(wasm_i8x16_swizzle(halved_scales, bit), 1),
      .mask = lk_splat16((int32_t)lk_low_bits(width)),
  };
}

// Reads 16 bytes.
LK_INLINE v128_t lk_unpack(const lk_unpacker *unpacker, const uint8_t *bytes) {
  const v128_t packed = wasm_v128_load(bytes);
  const v128_t low = wasm_i16x8_mul(wasm_i8x16_swizzle(packed, unpacker->first_byte), unpacker->scale);
  const v128_t high = wasm_i16x8_mul(wasm_i8x16_swizzle(packed, unpacker->next_bytes), unpacker->scale);
  return wasm_v128_and(wasm_v128_or(wasm_u16x8_shr(low, 8), high), unpacker->mask);
}
