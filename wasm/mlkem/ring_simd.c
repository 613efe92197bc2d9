// ML-KEM's ring, eight coefficients at a time.
#include "common/vector.h"
#include "lattice/ring.h"
#include "mlkem/zetas.h"

#define N LK_MLKEM_N
#define Q LK_MLKEM_Q
#define INVERSE_128 3303  // 128 * 3303 = 1 mod q
#define INVERSE_Q (-3327) // q * -3327 = 1 mod 2^16
#define R (65536 % Q)     // The Montgomery factor.

// Zetas for the layers of length 8 and more, one to a vector and numbered as in algorithm 9. Then for each 16
// coefficients those of lengths 4 and 2, in the lane order that zip() leaves.
typedef struct {
  lk_factors wide[32];
  lk_factors narrow[N / 16][2];
} zeta_table;

static zeta_table forward, inverse;
static lk_factors gammas[N / 8]; // R and gamma * R for each pair.
static lk_factors one, montgomery, inverse_128;

// Interleaves the coefficient pairs of two vectors. One step lines up the coefficients that are 4 apart, a
// second those that are 2 apart, and a third restores the order.
LK_INLINE void zip(v128_t x[2]) {
  const v128_t low = wasm_i32x4_shuffle(x[0], x[1], 0, 4, 1, 5);
  x[1] = wasm_i32x4_shuffle(x[0], x[1], 2, 6, 3, 7);
  x[0] = low;
}

LK_INLINE void unzip(v128_t x[2]) {
  const v128_t even = wasm_i32x4_shuffle(x[0], x[1], 0, 2, 4, 6);
  x[1] = wasm_i32x4_shuffle(x[0], x[1], 1, 3, 5, 7);
  x[0] = even;
}

// Sets every `step`-th lane from `lane` on to z mod q.
__attribute__((noinline)) static void set_factor(lk_factors *factors, unsigned lane, unsigned step,
                                                 int32_t z) {
  const int32_t reciprocal = LK_RECIPROCAL(Q, LK_MLKEM_W);
  const int16_t value = (int16_t)(z - Q * (int32_t)(((int64_t)z * reciprocal) >> (30 + LK_MLKEM_W)));
  const int16_t centred = (int16_t)(value > Q / 2 ? value - Q : value);
  const int16_t quotient = (int16_t)lk_scale_by_reciprocal(centred, 15, reciprocal, LK_MLKEM_W);
  for (; lane < 8; lane += step) {
    lk_copy((int16_t *)&factors->value + lane, &centred, sizeof centred);
    lk_copy((int16_t *)&factors->quotient + lane, &quotient, sizeof quotient);
  }
}

// Built on loading, which keeps 5 KB of tables out of the module.
__attribute__((constructor)) static void build_tables(void) {
  static const int16_t zetas[128] = {LK_MLKEM_ZETAS(INT16_C)};
  for (unsigned first = 1; first < 32; first *= 2) {
    for (unsigned k = first; k < 2 * first; k++) {
      // The inverse takes each layer's zetas in reverse, and divides by 128 in the layer of length 8.
      set_factor(&forward.wide[k], 0, 1, zetas[k]);
      set_factor(&inverse.wide[k], 0, 1, zetas[3 * first - 1 - k] * (first == 16 ? INVERSE_128 : 1));
    }
  }
  for (unsigned lane = 0; lane < N / 2; lane++) {
    const unsigned block_4 = lane / 8 * 2 + lane / 2 % 2;
    const unsigned block_2 = lane / 2;
    set_factor(&forward.narrow[lane / 8][0], lane % 8, 8, zetas[32 + block_4]);
    set_factor(&forward.narrow[lane / 8][1], lane % 8, 8, zetas[64 + block_2]);
    set_factor(&inverse.narrow[lane / 8][0], lane % 8, 8, zetas[63 - block_4]);
    set_factor(&inverse.narrow[lane / 8][1], lane % 8, 8, zetas[127 - block_2]);
  }
  for (unsigned pair = 0; pair < N / 2; pair++) {
    set_factor(&gammas[pair / 4], pair % 4 * 2, 8, R);
    set_factor(&gammas[pair / 4], pair % 4 * 2 + 1, 8, zetas[64 + pair / 2] * (pair % 2 ? Q - R : R));
  }
  set_factor(&one, 0, 1, 1);
  set_factor(&montgomery, 0, 1, R);
  set_factor(&inverse_128, 0, 1, INVERSE_128);
}

LK_INLINE void load(v128_t *x, const int16_t *f, unsigned count, size_t stride) {
  LK_UNROLL
  for (unsigned i = 0; i < count; i++) x[i] = wasm_v128_load(f + i * stride);
}

LK_INLINE void store(int16_t *f, const v128_t *x, unsigned count, size_t stride) {
  LK_UNROLL
  for (unsigned i = 0; i < count; i++) wasm_v128_store(f + i * stride, x[i]);
}

// One layer over `count` vectors, in blocks of 2 * half with a zeta each.
LK_INLINE void forward_layer(v128_t *x, unsigned count, unsigned half, const lk_factors *zetas, v128_t q) {
  LK_UNROLL
  for (unsigned i = 0; i < count; i++) {
    if (i & half) continue;
    const v128_t t = lk_multiply(x[i + half], zetas[i / (2 * half)], q);
    x[i + half] = wasm_i16x8_sub(x[i], t);
    x[i] = wasm_i16x8_add(x[i], t);
  }
}

LK_INLINE void inverse_layer(v128_t *x, unsigned count, unsigned half, const lk_factors *zetas, v128_t q) {
  LK_UNROLL
  for (unsigned i = 0; i < count; i++) {
    if (i & half) continue;
    const v128_t difference = wasm_i16x8_sub(x[i + half], x[i]);
    x[i] = wasm_i16x8_add(x[i], x[i + half]);
    x[i + half] = lk_multiply(difference, zetas[i / (2 * half)], q);
  }
}

// A layer takes a bound B to B + q * (1/2 + B / 2^16). Seven take q to 18,295, which is below 6q.
void lk_ntt(const lk_params *params, int16_t *f) {
  (void)params;
  const v128_t q = lk_splat16(Q);
  v128_t x[8];
  for (size_t column = 0; column < 32; column += 8) { // Lengths 128, 64 and 32.
    load(x, f + column, 8, 32);
    forward_layer(x, 8, 4, &forward.wide[1], q);
    forward_layer(x, 8, 2, &forward.wide[2], q);
    forward_layer(x, 8, 1, &forward.wide[4], q);
    store(f + column, x, 8, 32);
  }
  for (size_t block = 0; block < 4; block++) { // Lengths 16, 8, 4 and 2.
    load(x, f + 64 * block, 8, 8);
    forward_layer(x, 8, 2, &forward.wide[8 + 2 * block], q);
    forward_layer(x, 8, 1, &forward.wide[16 + 4 * block], q);
    LK_UNROLL
    for (unsigned layer = 0; layer < 3; layer++) {
      LK_UNROLL
      for (unsigned pair = 0; pair < 4; pair++) {
        zip(x + 2 * pair);
        if (layer < 2) forward_layer(x + 2 * pair, 2, 1, &forward.narrow[4 * block + pair][layer], q);
      }
    }
    store(f + 64 * block, x, 8, 8);
  }
}

// Sums double in each layer, and must stay below 2^15, which is 9.8q.
void lk_inverse_ntt(const lk_params *params, int16_t *f) {
  (void)params;
  const v128_t q = lk_splat16(Q);
  v128_t x[8];
  for (size_t block = 0; block < 4; block++) { // Lengths 2, 4, 8 and 16.
    load(x, f + 64 * block, 8, 8);
    LK_UNROLL
    for (unsigned layer = 3; layer-- > 0;) {
      LK_UNROLL
      for (unsigned pair = 0; pair < 4; pair++) {
        if (layer < 2) inverse_layer(x + 2 * pair, 2, 1, &inverse.narrow[4 * block + pair][layer], q);
        unzip(x + 2 * pair);
      }
    }
    inverse_layer(x, 8, 1, &inverse.wide[16 + 4 * block], q); // 8q
    LK_UNROLL
    for (unsigned i = 0; i < 8; i += 2) x[i] = lk_multiply(x[i], inverse_128, q); // q
    inverse_layer(x, 8, 2, &inverse.wide[8 + 2 * block], q);                      // 2q
    store(f + 64 * block, x, 8, 8);
  }
  for (size_t column = 0; column < 32; column += 8) { // Lengths 32, 64 and 128.
    load(x, f + column, 8, 32);
    inverse_layer(x, 8, 1, &inverse.wide[4], q);
    inverse_layer(x, 8, 2, &inverse.wide[2], q); // 8q in x[0] and x[4], 2q in the others.
    x[0] = lk_multiply(x[0], one, q);
    x[4] = lk_multiply(x[4], one, q);
    inverse_layer(x, 8, 4, &inverse.wide[1], q); // 4q
    store(f + column, x, 8, 32);
  }
}

// (a0 + a1 X)(b0 + b1 X) mod (X^2 - gamma) is two dot products (algorithm 12): of a with (b0, b1 gamma), and
// of a with (b1, b0). The operand holds both, times R, which the reduction of the sum divides out.
void lk_operand_set(const lk_params *params, lk_operand *operand, const int16_t *vector) {
  const v128_t q = lk_splat16(Q);
  const lk_factors r = montgomery;
  int16_t *values = operand->values;
  for (size_t poly = 0; poly < params->rank; poly++) {
    for (size_t i = 0; i < N / 8; i++, vector += 8, values += 16) {
      const v128_t b = wasm_v128_load(vector);
      wasm_v128_store(values, lk_multiply(b, gammas[i], q));
      wasm_v128_store(values + 8, lk_multiply(wasm_i16x8_shuffle(b, b, 1, 0, 3, 2, 5, 4, 7, 6), r, q));
    }
  }
}

// Subtracts the multiple of q that clears the low half of each sum. The high half is then sum / R mod q.
LK_INLINE v128_t montgomery_reduce(v128_t sum, v128_t inverse_q, v128_t q_low_half) {
  return wasm_i32x4_sub(sum, wasm_i32x4_dot_i16x8(wasm_i16x8_mul(sum, inverse_q), q_low_half));
}

// A sum is at most 8 q^2, so the result is at most 8 q^2 / 2^16 + q / 2 < q in magnitude.
void lk_inner_product(const lk_params *params, int16_t *f, const int16_t *row, const lk_operand *operand) {
  const v128_t inverse_q = lk_splat16(INVERSE_Q);
  const v128_t q_low_half = wasm_u32x4_shr(lk_splat16(Q), 16);
  const size_t length = params->rank * N;
  for (size_t i = 0; i < N; i += 32) {
    v128_t even[4] = {0};
    v128_t odd[4] = {0};
    size_t offset = i;
    do {
      LK_UNROLL
      for (size_t j = 0; j < 4; j++) {
        const v128_t a = wasm_v128_load(row + offset + 8 * j);
        const int16_t *b = operand->values + 2 * offset + 16 * j;
        even[j] = wasm_i32x4_add(even[j], wasm_i32x4_dot_i16x8(a, wasm_v128_load(b)));
        odd[j] = wasm_i32x4_add(odd[j], wasm_i32x4_dot_i16x8(a, wasm_v128_load(b + 8)));
      }
      offset += N;
    } while (offset < length);
    LK_UNROLL
    for (size_t j = 0; j < 4; j++) {
      const v128_t c0 = wasm_u32x4_shr(montgomery_reduce(even[j], inverse_q, q_low_half), 16);
      wasm_v128_store(f + i + 8 * j, wasm_v128_or(c0, montgomery_reduce(odd[j], inverse_q, q_low_half)));
    }
  }
}

void lk_add(const lk_params *params, int16_t *f, const int16_t *g) {
  (void)params;
  for (size_t i = 0; i < N; i += 8)
    wasm_v128_store(f + i, wasm_i16x8_add(wasm_v128_load(f + i), wasm_v128_load(g + i)));
}

void lk_subtract(const lk_params *params, int16_t *f, const int16_t *g) {
  (void)params;
  for (size_t i = 0; i < N; i += 8)
    wasm_v128_store(f + i, wasm_i16x8_sub(wasm_v128_load(f + i), wasm_v128_load(g + i)));
}

// The quotient of 1 is 10, against 9.84 exactly, so multiplying by it leaves less than 0.7q.
void lk_reduce(const lk_params *params, int16_t *f) {
  (void)params;
  const v128_t q = lk_splat16(Q);
  const lk_factors unit = one;
  for (size_t i = 0; i < N; i += 8) {
    wasm_v128_store(f + i, lk_add_q_if_negative(lk_multiply(wasm_v128_load(f + i), unit, q), q));
  }
}
