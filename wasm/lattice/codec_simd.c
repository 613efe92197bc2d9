#include "lattice/codec.h"
#include "lattice/unpack_simd.h"

// Packs by joining neighbours: 16-bit lanes into 32, those into 64, and the two halves in scalar code.
typedef struct {
  v128_t negated_weights; // -1 and -2^width, because +2^15 does not fit a lane.
  v128_t low_pair;        // The low 2 * width bits of each half.
  unsigned width;
} packer;

LK_INLINE packer packer_for(unsigned width) {
  return (packer){
      .negated_weights =
          wasm_i16x8_shuffle(lk_splat16(-1), lk_splat16(-(1 << width)), 0, 8, 1, 9, 2, 10, 3, 11),
      .low_pair = wasm_u64x2_splat(lk_low_bits(2 * width) + lk_opaque_zero),
      .width = width,
  };
}

// Writes `width` bytes, and up to 8 more that the next call overwrites.
LK_INLINE void pack(const packer *packer, uint8_t *bytes, v128_t values) {
  const unsigned width = packer->width;
  const v128_t pairs = wasm_i32x4_neg(wasm_i32x4_dot_i16x8(values, packer->negated_weights));
  const v128_t fours = wasm_v128_or(wasm_v128_and(pairs, packer->low_pair),
                                    wasm_i64x2_shl(wasm_u64x2_shr(pairs, 32), 2 * width));
  wasm_v128_store64_lane(bytes, fours, 0);
  if (width % 2 == 0) {
    wasm_v128_store64_lane(bytes + width / 2, fours, 1);
  } else { // The halves share a byte.
    const uint64_t last_nibble = wasm_u64x2_extract_lane(fours, 0) >> (4 * width - 4);
    lk_store64(bytes + width / 2, wasm_u64x2_extract_lane(fours, 1) << 4 | last_nibble);
  }
}

void lk_encode(const lk_params *params, uint8_t *bytes, const int16_t *f) {
  const packer packer = packer_for(LK_W(params));
  for (const int16_t *end = f + LK_N(params); f < end; f += 8, bytes += packer.width) {
    pack(&packer, bytes, wasm_v128_load(f));
  }
}

void lk_decode(const lk_params *params, int16_t *f, const uint8_t *bytes) {
  const unsigned w = LK_W(params);
  const lk_unpacker unpacker = lk_unpacker_for(w, 0);
  const v128_t q = lk_splat16(LK_Q(params));
  for (const int16_t *end = f + LK_N(params); f < end; f += 8, bytes += w) {
    wasm_v128_store(f, lk_subtract_q_if_over(lk_unpack(&unpacker, bytes), q)); // 2^w < 2q
  }
}

bool lk_is_reduced(const lk_params *params, const uint8_t *bytes) {
  const unsigned w = LK_W(params);
  const lk_unpacker unpacker = lk_unpacker_for(w, 0);
  v128_t largest = wasm_i16x8_splat(0);
  for (size_t done = 0; done < params->rank * LK_N(params); done += 8, bytes += w) {
    largest = wasm_i16x8_max(largest, lk_unpack(&unpacker, bytes));
  }
  return wasm_i16x8_all_true(wasm_i16x8_lt(largest, lk_splat16(LK_Q(params))));
}

void lk_compress(const lk_params *params, uint8_t *bytes, const int16_t *f, unsigned d) {
  const packer packer = packer_for(d);
  const v128_t q = lk_splat16(LK_Q(params));
  const v128_t mask = lk_splat16((int32_t)lk_low_bits(d));
  const lk_factors scale = {
      lk_splat16(1 << d),
      lk_splat16(lk_scale_by_reciprocal(1 << d, 15, LK_Q_RECIPROCAL(params), LK_W(params))),
  };
  for (const int16_t *end = f + LK_N(params); f < end; f += 8, bytes += d) {
    pack(&packer, bytes, wasm_v128_and(lk_rounded_quotient(wasm_v128_load(f), scale, q), mask));
  }
}

// (y * 2^(15 - d) * q + 2^14) >> 15 is (y * q + 2^(d - 1)) >> d.
void lk_decompress(const lk_params *params, int16_t *f, const uint8_t *bytes, unsigned d) {
  const lk_unpacker unpacker = lk_unpacker_for(d, 0);
  const v128_t q = lk_splat16(LK_Q(params));
  const v128_t to_top = lk_splat16(1 << (15 - d));
  for (const int16_t *end = f + LK_N(params); f < end; f += 8, bytes += d) {
    wasm_v128_store(f, wasm_i16x8_q15mulr_sat(wasm_i16x8_mul(lk_unpack(&unpacker, bytes), to_top), q));
  }
}
