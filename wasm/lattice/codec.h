// Polynomials as bytes (FIPS 203, 4.2.1), for n a multiple of 32 and widths up to 15. Bits are packed lowest
// first. The SIMD build overwrites up to 8 bytes after its output, so callers fill a buffer from its start.
#pragma once

#include "scheme.h"

// ByteEncode_w of a reduced polynomial.
void lk_encode(const lk_params *params, uint8_t *bytes, const int16_t *f);

// ByteDecode_w. The result is reduced, whatever the bytes.
void lk_decode(const lk_params *params, int16_t *f, const uint8_t *bytes);

// Whether every value of an encoded vector is below q. For public data.
bool lk_is_reduced(const lk_params *params, const uint8_t *bytes);

// ByteEncode_d(Compress_d(f)), exact for any 16-bit coefficients. Needs 2^d < q.
void lk_compress(const lk_params *params, uint8_t *bytes, const int16_t *f, unsigned d);

// Decompress_d(ByteDecode_d(bytes)). The result is reduced.
void lk_decompress(const lk_params *params, int16_t *f, const uint8_t *bytes, unsigned d);
