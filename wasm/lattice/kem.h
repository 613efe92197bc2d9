// Key encapsulation for ML-KEM, Kyber and Rudraksh. The caller supplies all randomness and every buffer.
#pragma once

#include "scheme.h"

typedef struct {
  const lk_params *params;
  const lk_backend *backend;
} lk_kem;

typedef enum {
  LK_OK,
  LK_PUBLIC_KEY_NOT_REDUCED,  // FIPS 203, 7.2: a coefficient is q or more.
  LK_SECRET_KEY_HASH_WRONG,   // FIPS 203, 7.3: the stored hash is not that of the stored public key.
  LK_SECRET_KEY_NOT_PREPARED, // The secret key holds another public key than the prepared one.
} lk_status;

#define LK_MAX_PUBLIC_KEY_BYTES (LK_MAX_VECTOR_BYTES + LK_SEED_BYTES)
#define LK_MAX_SECRET_KEY_BYTES (LK_MAX_VECTOR_BYTES + LK_MAX_PUBLIC_KEY_BYTES + 2 * LK_SEED_BYTES)

// Of one polynomial at `width` bits a coefficient.
LK_INLINE size_t lk_poly_bytes(const lk_params *params, unsigned width) {
  return LK_N(params) / 8 * width;
}

LK_INLINE size_t lk_vector_bytes(const lk_params *params) {
  return params->rank * lk_poly_bytes(params, LK_W(params));
}

// ek is t || rho.
LK_INLINE size_t lk_public_key_bytes(const lk_params *params) {
  return lk_vector_bytes(params) + LK_SEED_BYTES;
}

// dk is s || ek || H(ek) || z.
LK_INLINE size_t lk_secret_key_bytes(const lk_params *params) {
  return lk_vector_bytes(params) + lk_public_key_bytes(params) + 2 * LK_SEED_BYTES;
}

// c is u || v.
LK_INLINE size_t lk_ciphertext_bytes(const lk_params *params) {
  return params->rank * lk_poly_bytes(params, params->du) + lk_poly_bytes(params, params->dv);
}

// FIPS 203, algorithm 16. `seed` must be fresh from a secure random source.
void lk_kem_keygen(const lk_kem *kem, uint8_t *ek, uint8_t *dk, const uint8_t seed[LK_KEYGEN_SEED_BYTES]);

// FIPS 203, algorithm 17, after the modulus check. `coins` must be fresh from a secure random source.
lk_status lk_kem_encaps(const lk_kem *kem, uint8_t *c, uint8_t secret[LK_SEED_BYTES], const uint8_t *ek,
                        const uint8_t coins[LK_SEED_BYTES]);

// FIPS 203, algorithm 18, with the hash check. A wrong ciphertext is no error: it gives an unrelated secret.
lk_status lk_kem_decaps(const lk_kem *kem, uint8_t secret[LK_SEED_BYTES], const uint8_t *c,
                        const uint8_t *dk);

// The hash check alone.
lk_status lk_kem_check_secret_key(const lk_kem *kem, const uint8_t *dk);

// All that the operations derive from a public key. Only the first lk_prepared_bytes() of it are used.
typedef struct {
  uint8_t ek_hash[LK_SEED_BYTES];
  int16_t rows[(LK_MAX_RANK + 1) * LK_MAX_VECTOR + LK_SLACK / 2]; // The transposed matrix, then t.
} lk_prepared;

LK_INLINE size_t lk_prepared_bytes(const lk_params *params) {
  return LK_SEED_BYTES + (params->rank + 1U) * params->rank * LK_N(params) * sizeof(int16_t);
}

lk_status lk_kem_prepare(const lk_kem *kem, lk_prepared *prepared, const uint8_t *ek);

// The two operations, given what lk_kem_prepare made of `ek`.
void lk_kem_encaps_prepared(const lk_kem *kem, uint8_t *c, uint8_t secret[LK_SEED_BYTES], const uint8_t *ek,
                            const uint8_t coins[LK_SEED_BYTES], const lk_prepared *prepared);
lk_status lk_kem_decaps_prepared(const lk_kem *kem, uint8_t secret[LK_SEED_BYTES], const uint8_t *c,
                                 const uint8_t *dk, const uint8_t *ek, const lk_prepared *prepared);
