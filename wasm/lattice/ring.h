// Arithmetic in Z_q[X] / (X^n + 1). Each scheme has a portable and a SIMD implementation.
//
// A polynomial is n coefficients, and a vector `rank` polynomials in a row. A coefficient is any 16-bit
// representative of its residue, within these bounds:
//   reduced   in [0, q)
//   small     in (-q, q)
//   lazy      small for Rudraksh, where 2q may overflow; below 6q in magnitude for ML-KEM
#pragma once

#include "scheme.h"

// A vector in the NTT domain, laid out for multiplying by many rows.
typedef struct {
  int16_t values[2 * LK_MAX_VECTOR];
} lk_operand;

// FIPS 203, algorithms 9 and 10. Both take small coefficients and leave lazy ones.
void lk_ntt(const lk_params *params, int16_t *f);
void lk_inverse_ntt(const lk_params *params, int16_t *f);

// Takes a lazy vector.
void lk_operand_set(const lk_params *params, lk_operand *operand, const int16_t *vector);

// The inner product of a reduced vector and an operand (FIPS 203, algorithm 11, summed). The result is small.
void lk_inner_product(const lk_params *params, int16_t *f, const int16_t *row, const lk_operand *operand);

// f += g and f -= g. Rudraksh takes small polynomials and leaves one. ML-KEM does not reduce, and has
// room for a sum of two small polynomials and a lazy one.
void lk_add(const lk_params *params, int16_t *f, const int16_t *g);
void lk_subtract(const lk_params *params, int16_t *f, const int16_t *g);

// Makes a lazy polynomial, or a sum, reduced.
void lk_reduce(const lk_params *params, int16_t *f);
