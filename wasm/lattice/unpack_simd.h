// Eight values of one width, from `width` bytes into a vector.
#pragma once

#include "common/vector.h"

// A value starts at bit s of some byte, and may reach two bytes further. Vectors have no shift by lane, so
// both parts are multiplied by 2^(8 - s), and the first is then shifted down by 8.
//
// A 12-bit value starts at bit 0 or 4 and lies within two bytes, so it takes one part only: that is
// multiplied by 2^(4 - s), which drops the bits above the value, and shifted down by 4.
typedef struct {
  v128_t first, second, scale, mask; // `first` and `second` are swizzles. An index of 0x80 gives zero.
  bool one_part;
} lk_unpacker;

// For widths up to 15, and a first value that starts at bit `offset` < 8, which for 12 bits is 0 or 4.
LK_INLINE lk_unpacker lk_unpacker_for(unsigned width, unsigned offset) {
  const v128_t steps = wasm_i16x8_mul(lk_lane_numbers(), wasm_u16x8_splat((uint16_t)width));
  const v128_t start = wasm_i16x8_add(steps, lk_splat16((int32_t)offset));
  const v128_t byte = wasm_u16x8_shr(start, 3);
  const v128_t byte_twice = wasm_v128_or(byte, wasm_i16x8_shl(byte, 8));
  const v128_t no_high_byte = wasm_u16x8_splat(0x8000);
  const v128_t bit = wasm_v128_or(wasm_v128_and(start, wasm_i16x8_splat(7)), no_high_byte);
  const v128_t half_scale = wasm_i8x16_swizzle(wasm_u64x2_splat(0x0102040810204080), bit); // 2^(7 - s)
  if (width == 12) {
    return (lk_unpacker){
        .first = wasm_i16x8_add(byte_twice, wasm_i16x8_splat(0x0100)),
        .scale = wasm_u16x8_shr(half_scale, 3),
        .one_part = true,
    };
  }
  return (lk_unpacker){
      .first = wasm_v128_or(byte, no_high_byte),
      .second = wasm_i16x8_add(byte_twice, wasm_i16x8_splat(0x0201)),
      .scale = wasm_i16x8_shl(half_scale, 1),
      .mask = lk_splat16((int32_t)lk_low_bits(width)),
  };
}

// Reads 16 bytes.
LK_INLINE v128_t lk_unpack(const lk_unpacker *unpacker, const uint8_t *bytes) {
  const v128_t packed = wasm_v128_load(bytes);
  const v128_t low = wasm_i16x8_mul(wasm_i8x16_swizzle(packed, unpacker->first), unpacker->scale);
  if (unpacker->one_part) return wasm_u16x8_shr(low, 4);
  const v128_t high = wasm_i16x8_mul(wasm_i8x16_swizzle(packed, unpacker->second), unpacker->scale);
  return wasm_v128_and(wasm_v128_or(wasm_u16x8_shr(low, 8), high), unpacker->mask);
}
