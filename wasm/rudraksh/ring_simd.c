// Rudraksh's rings, eight coefficients at a time. 2q fits 16 bits only unsigned, so values are kept reduced.
#include "common/vector.h"
#include "lattice/ring.h"

// For each layer, the zetas of every 8 butterflies, in the order that the transforms meet them.
typedef struct {
  lk_factors forward[7][LK_MAX_DEGREE / 16];
  lk_factors inverse[7][LK_MAX_DEGREE / 16];
} zeta_table;

static zeta_table tables[3]; // For n = 32, 64 and 128.

static zeta_table *table_of(const lk_params *params) {
  return &tables[params->n / 64];
}

static int16_t quotient_of(const lk_params *params, int16_t z) {
  return (int16_t)lk_scale_by_reciprocal(z, 15, params->reciprocal, params->w);
}

static void set_lane(const lk_params *params, lk_factors *factors, size_t lane, int16_t z) {
  const int16_t quotient = quotient_of(params, z);
  lk_copy((int16_t *)&factors->value + lane, &z, sizeof z);
  lk_copy((int16_t *)&factors->quotient + lane, &quotient, sizeof quotient);
}

// Both transforms have constant geometry (Pease): a forward layer pairs coefficient i with i + n / 2, and
// interleaves the results. That rotates the bits of each index by one place, so the next layer's pairs are
// again n / 2 apart, and after log2(n) layers the order is restored. In layer k, the low k bits of i are the
// number of the block that the butterfly belongs to.
static void build_table(const lk_params *params) {
  zeta_table *table = table_of(params);
  for (size_t layer = 0, blocks = 1; blocks < params->n; layer++, blocks *= 2) {
    for (size_t i = 0; i < params->n / 2U; i++) {
      const size_t block = i & (blocks - 1);
      set_lane(params, &table->forward[layer][i / 8], i % 8, params->zetas[blocks + block]);
      set_lane(params, &table->inverse[layer][i / 8], i % 8, params->zetas[2 * blocks - 1 - block]);
    }
  }
}

__attribute__((constructor)) static void build_tables(void) {
  build_table(&lk_rudraksh_poly32);
  build_table(&lk_rudraksh_poly64);
  build_table(&lk_rudraksh_poly128);
}

LK_INLINE v128_t add(v128_t a, v128_t b, v128_t q) {
  return lk_subtract_q_if_over(wasm_i16x8_add(a, b), q);
}

LK_INLINE v128_t subtract(v128_t a, v128_t b, v128_t q) {
  return lk_add_q_if_negative(wasm_i16x8_sub(a, b), q);
}

// For small a. lk_multiply() then leaves at most q * (1/2 + q / 2^16) < q.
LK_INLINE v128_t multiply(v128_t a, lk_factors z, v128_t q) {
  return lk_add_q_if_negative(lk_multiply(a, z, q), q);
}

LK_INLINE v128_t load_reduced(const int16_t *f, v128_t q) {
  return lk_add_q_if_negative(wasm_v128_load(f), q);
}

// Layers pass the polynomial back and forth between two arrays.
typedef v128_t two_polys[2][LK_MAX_DEGREE / 8];

void lk_ntt(const lk_params *params, int16_t *f) {
  const v128_t q = lk_splat16(params->q);
  const size_t half = params->n / 16U;
  const size_t layers = (size_t)__builtin_ctz(params->n);
  two_polys work;
  for (size_t i = 0; i < 2 * half; i++) work[0][i] = load_reduced(f + 8 * i, q);
  for (size_t layer = 0; layer < layers; layer++) {
    const lk_factors *zetas = table_of(params)->forward[layer];
    const v128_t *from = work[layer % 2];
    v128_t *to = work[1 - layer % 2];
    for (size_t i = 0; i < half; i++) {
      const v128_t t = multiply(from[half + i], zetas[i], q);
      const v128_t sum = add(from[i], t, q);
      const v128_t difference = subtract(from[i], t, q);
      to[2 * i] = wasm_i16x8_shuffle(sum, difference, 0, 8, 1, 9, 2, 10, 3, 11);
      to[2 * i + 1] = wasm_i16x8_shuffle(sum, difference, 4, 12, 5, 13, 6, 14, 7, 15);
    }
  }
  for (size_t i = 0; i < 2 * half; i++) wasm_v128_store(f + 8 * i, work[layers % 2][i]);
  lk_wipe(work, sizeof work);
}

void lk_inverse_ntt(const lk_params *params, int16_t *f) {
  const v128_t q = lk_splat16(params->q);
  const lk_factors inverse_n = {lk_splat16(params->inverse_n),
                                lk_splat16(quotient_of(params, params->inverse_n))};
  const size_t half = params->n / 16U;
  const size_t layers = (size_t)__builtin_ctz(params->n);
  two_polys work;
  for (size_t i = 0; i < 2 * half; i++)
    work[layers % 2][i] = multiply(wasm_v128_load(f + 8 * i), inverse_n, q);
  for (size_t layer = layers; layer-- > 0;) {
    const lk_factors *zetas = table_of(params)->inverse[layer];
    const v128_t *from = work[1 - layer % 2];
    v128_t *to = work[layer % 2];
    for (size_t i = 0; i < half; i++) {
      const v128_t even = wasm_i16x8_shuffle(from[2 * i], from[2 * i + 1], 0, 2, 4, 6, 8, 10, 12, 14);
      const v128_t odd = wasm_i16x8_shuffle(from[2 * i], from[2 * i + 1], 1, 3, 5, 7, 9, 11, 13, 15);
      to[i] = add(even, odd, q);
      to[half + i] = multiply(wasm_i16x8_sub(odd, even), zetas[i], q);
    }
  }
  for (size_t i = 0; i < 2 * half; i++) wasm_v128_store(f + 8 * i, work[0][i]);
  lk_wipe(work, sizeof work);
}

// The operand holds the coefficients, and from LK_MAX_VECTOR on their quotients. 2^15 / q is a whole part and
// a fraction, which is z / q for z = 2^15 mod q.
void lk_operand_set(const lk_params *params, lk_operand *operand, const int16_t *vector) {
  const int32_t whole = params->reciprocal >> (15 + params->w);
  const int16_t rest = (int16_t)(32768 - whole * params->q);
  const v128_t wholes = lk_splat16(whole);
  const lk_factors fraction = {lk_splat16(rest), lk_splat16(quotient_of(params, rest))};
  const v128_t q = lk_splat16(params->q);
  const size_t length = params->rank * LK_N(params);
  for (size_t i = 0; i < length; i += 8) {
    const v128_t z = load_reduced(vector + i, q);
    wasm_v128_store(operand->values + i, z);
    wasm_v128_store(operand->values + LK_MAX_VECTOR + i,
                    wasm_i16x8_add(wasm_i16x8_mul(z, wholes), lk_rounded_quotient(z, fraction, q)));
  }
}

void lk_inner_product(const lk_params *params, int16_t *f, const int16_t *row, const lk_operand *operand) {
  const v128_t q = lk_splat16(params->q);
  const size_t n = params->n;
  const size_t length = params->rank * n;
  for (size_t i = 0; i < n; i += 32) {
    v128_t sums[4] = {0};
    for (size_t offset = i; offset < length; offset += n) {
      LK_UNROLL
      for (size_t j = 0; j < 4; j++) {
        const int16_t *b = operand->values + offset + 8 * j;
        const lk_factors factors = {wasm_v128_load(b), wasm_v128_load(b + LK_MAX_VECTOR)};
        sums[j] = add(sums[j], multiply(wasm_v128_load(row + offset + 8 * j), factors, q), q);
      }
    }
    LK_UNROLL
    for (size_t j = 0; j < 4; j++) wasm_v128_store(f + i + 8 * j, sums[j]);
  }
}

void lk_add(const lk_params *params, int16_t *f, const int16_t *g) {
  const v128_t q = lk_splat16(params->q);
  for (size_t i = 0; i < params->n; i += 8)
    wasm_v128_store(f + i, add(load_reduced(f + i, q), load_reduced(g + i, q), q));
}

void lk_subtract(const lk_params *params, int16_t *f, const int16_t *g) {
  const v128_t q = lk_splat16(params->q);
  for (size_t i = 0; i < params->n; i += 8)
    wasm_v128_store(f + i, subtract(load_reduced(f + i, q), load_reduced(g + i, q), q));
}

void lk_reduce(const lk_params *params, int16_t *f) {
  const v128_t q = lk_splat16(params->q);
  for (size_t i = 0; i < params->n; i += 8) wasm_v128_store(f + i, load_reduced(f + i, q));
}
