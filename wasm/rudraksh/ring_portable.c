// Rudraksh's rings. q = 1 mod 2n, so the NTT is complete, and products are coefficient by coefficient.
// 2q may overflow 16 bits, so every value is brought back to small before it is stored.
#include "lattice/parts.h"
#include "lattice/ring.h"
#include "rudraksh/modular.h"

void lk_ntt(const lk_params *params, int16_t *f) {
  const lk_modulus modulus = lk_modulus_of(params);
  const size_t n = params->n;
  const int16_t *zeta = params->zetas + 1;
  for (size_t length = n / 2; length > 0; length /= 2) {
    for (int16_t *block = f; block < f + n; block += 2 * length) {
      const int32_t z = *zeta++;
      for (size_t j = 0; j < length; j++) {
        const int32_t t = z * block[j + length];
        block[j + length] = lk_centre(modulus, block[j] - t);
        block[j] = lk_centre(modulus, block[j] + t);
      }
    }
  }
}

void lk_inverse_ntt(const lk_params *params, int16_t *f) {
  const lk_modulus modulus = lk_modulus_of(params);
  const size_t n = params->n;
  const int16_t *zeta = params->zetas + n;
  for (size_t j = 0; j < n; j++) f[j] = lk_centre(modulus, f[j] * params->inverse_n);
  for (size_t length = 1; length < n; length *= 2) {
    for (int16_t *block = f; block < f + n; block += 2 * length) {
      const int32_t z = *--zeta;
      for (size_t j = 0; j < length; j++) {
        const int32_t t = block[j];
        block[j] = lk_centre(modulus, t + block[j + length]);
        block[j + length] = lk_centre(modulus, z * (block[j + length] - t)); // Below q^2 < 2^30.
      }
    }
  }
}

void lk_operand_set(const lk_params *params, lk_operand *operand, const int16_t *vector) {
  lk_copy(operand->values, vector, params->rank * LK_N(params) * sizeof *vector);
}

// A sum is at most 21 q^2 < 2^35. Its bits from 15 up are reduced first, which leaves less than 2^30.
void lk_inner_product(const lk_params *params, int16_t *f, const int16_t *row, const lk_operand *operand) {
  const lk_modulus modulus = lk_modulus_of(params);
  const size_t n = params->n;
  const size_t length = params->rank * n;
  for (size_t i = 0; i < n; i++) {
    int64_t sum = 0;
    for (size_t j = i; j < length; j += n) sum += (int64_t)row[j] * operand->values[j];
    f[i] = lk_centre(modulus, lk_centre(modulus, (int32_t)(sum >> 15)) * 32768 + (int32_t)(sum & 32767));
  }
}

// q^2 + q is below 2^30.
void lk_multiply_add(const lk_params *params, int16_t *sum, const int16_t *a, const int16_t *b, size_t first,
                     size_t count) {
  const lk_modulus modulus = lk_modulus_of(params);
  sum += first;
  b += first;
  for (size_t i = 0; i < count; i++) sum[i] = lk_centre(modulus, sum[i] + a[i] * b[i]);
}

void lk_add(const lk_params *params, int16_t *f, const int16_t *g) {
  const lk_modulus modulus = lk_modulus_of(params);
  for (size_t i = 0; i < params->n; i++) f[i] = lk_centre(modulus, f[i] + g[i]);
}

void lk_subtract(const lk_params *params, int16_t *f, const int16_t *g) {
  const lk_modulus modulus = lk_modulus_of(params);
  for (size_t i = 0; i < params->n; i++) f[i] = lk_centre(modulus, f[i] - g[i]);
}

// The residue nearest to x - (q - 1) / 2, moved back up, is the one in [0, q).
void lk_reduce(const lk_params *params, int16_t *f) {
  const lk_modulus modulus = lk_modulus_of(params);
  const int32_t half = modulus.q >> 1;
  for (size_t i = 0; i < params->n; i++) f[i] = (int16_t)(lk_centre(modulus, f[i] - half) + half);
}
