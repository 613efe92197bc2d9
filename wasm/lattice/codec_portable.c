#include "common/secret.h"
#include "lattice/codec.h"
#include "lattice/parts.h"

// Bits move through a 32-bit pool, a word at a time. n is a multiple of 32, so no partial word is left.
// Branches here follow the bit count, never the values.
typedef struct {
  uint32_t pool;
  unsigned count;
} bit_pool;

LK_INLINE void put_bits(bit_pool *bits, uint8_t **bytes, uint32_t value, unsigned width) {
  bits->pool |= value << bits->count;
  bits->count += width;
  if (bits->count < 32) return;
  lk_store32(*bytes, bits->pool);
  *bytes += 4;
  bits->count -= 32;
  bits->pool = value >> (width - bits->count);
}

LK_INLINE int32_t take_bits(bit_pool *bits, const uint8_t **bytes, unsigned width) {
  if (bits->count < width) {
    bits->pool |= lk_load16(*bytes) << bits->count;
    *bytes += 2;
    bits->count += 16;
  }
  const uint32_t value = bits->pool & lk_low_bits(width);
  bits->pool >>= width;
  bits->count -= width;
  return (int32_t)value;
}

// At a width of 12 a group is three whole words, so each starts with an empty pool. The loops say so, and
// with a constant width they then unroll without a branch.
#define GROUP 8

void lk_encode(const lk_params *params, uint8_t *bytes, const int16_t *f) {
  bit_pool bits = {0};
  for (const int16_t *end = f + LK_N(params); f < end; f += GROUP) {
    if (LK_W(params) % 4 == 0) bits = (bit_pool){0};
    LK_UNROLL
    for (size_t i = 0; i < GROUP; i++) put_bits(&bits, &bytes, (uint16_t)f[i], LK_W(params));
  }
}

void lk_decode_part(const lk_params *params, int16_t *f, const uint8_t *bytes, size_t count) {
  const int32_t q = LK_Q(params);
  const unsigned w = LK_W(params);
  bit_pool bits = {0};
  for (const int16_t *end = f + count; f < end; f += GROUP) {
    if (w % 4 == 0) bits = (bit_pool){0};
    LK_UNROLL
    for (size_t i = 0; i < GROUP; i++) {
      const int32_t value = take_bits(&bits, &bytes, w);
      // 2^w < 2q, so the quotient is 0 or 1: bit w of the sum. A mask from the sign would become a select.
      f[i] = (int16_t)(value - q * ((value + (1 << w) - q) >> w));
    }
  }
}

void lk_decode(const lk_params *params, int16_t *f, const uint8_t *bytes) {
  lk_decode_part(params, f, bytes, LK_N(params));
}

bool lk_is_reduced(const lk_params *params, const uint8_t *bytes) {
  int32_t signs = 0;
  bit_pool bits = {0};
  for (size_t done = 0; done < params->rank * LK_N(params); done += GROUP) {
    if (LK_W(params) % 4 == 0) bits = (bit_pool){0};
    LK_UNROLL
    for (size_t i = 0; i < GROUP; i++) signs |= LK_Q(params) - 1 - take_bits(&bits, &bytes, LK_W(params));
  }
  return signs >= 0;
}

void lk_compress(const lk_params *params, uint8_t *bytes, const int16_t *f, unsigned d) {
  const int32_t reciprocal = LK_Q_RECIPROCAL(params);
  const unsigned w = LK_W(params);
  bit_pool bits = {0};
  for (const int16_t *end = f + LK_N(params); f < end; f++) {
    // Adding q to a coefficient adds 2^d here, so any representative gives the same low bits.
    put_bits(&bits, &bytes, (uint32_t)lk_scale_by_reciprocal(*f, d, reciprocal, w) & lk_low_bits(d), d);
  }
}

void lk_decompress(const lk_params *params, int16_t *f, const uint8_t *bytes, unsigned d) {
  d +=
      lk_opaque_zero; // A compiler that knew d = 1 would select between 0 and (q + 1) / 2 on each secret bit.
  const int32_t q = LK_Q(params);
  bit_pool bits = {0};
  for (const int16_t *end = f + LK_N(params); f < end; f++) {
    *f = (int16_t)((take_bits(&bits, &bytes, d) * q + (1 << d >> 1)) >> d);
  }
}
