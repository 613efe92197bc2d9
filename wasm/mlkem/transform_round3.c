// The transform of Round-3 Kyber (specification 3.02, algorithms 7 to 9), with J as its KDF.
#include "common/secret.h"
#include "lattice/transform.h"

// G(d), without the rank.
void lk_transform_seeds(const lk_kem *kem, uint8_t seeds[2 * LK_SEED_BYTES], const uint8_t *seed) {
  lk_digest(kem->backend->g, seeds, 2 * LK_SEED_BYTES, lk_seed_span(seed), LK_NO_BYTES);
}

// m = H(coins).
void lk_transform_message(const lk_kem *kem, uint8_t m[LK_SEED_BYTES], const uint8_t *coins) {
  lk_digest(kem->backend->h, m, LK_SEED_BYTES, lk_seed_span(coins), LK_NO_BYTES);
}

// KDF(K || H(c)).
void lk_transform_sent(const lk_kem *kem, uint8_t secret[LK_SEED_BYTES], const uint8_t *key, lk_span c) {
  uint8_t c_hash[LK_SEED_BYTES];
  lk_digest(kem->backend->h, c_hash, LK_SEED_BYTES, c, LK_NO_BYTES);
  lk_digest(kem->backend->j, secret, LK_SEED_BYTES, lk_seed_span(key), lk_seed_span(c_hash));
  lk_wipe(c_hash, sizeof c_hash);
}

// H(c).
void lk_transform_ciphertext_job(const lk_kem *kem, lk_job *job, uint8_t digest[LK_SEED_BYTES],
                                 const uint8_t *z, lk_span c) {
  (void)z;
  lk_job_digest(job, kem->backend->h, digest, LK_SEED_BYTES, c, LK_NO_BYTES);
}

// KDF(K || H(c)), with z for K on rejection.
void lk_transform_received(const lk_kem *kem, uint8_t secret[LK_SEED_BYTES], const uint8_t *key,
                           const uint8_t *digest, const uint8_t *z, uint32_t rejected) {
  uint8_t chosen[LK_SEED_BYTES];
  lk_copy(chosen, key, LK_SEED_BYTES);
  lk_copy_if(rejected, chosen, z, LK_SEED_BYTES);
  lk_digest(kem->backend->j, secret, LK_SEED_BYTES, lk_seed_span(chosen), lk_seed_span(digest));
  lk_wipe(chosen, sizeof chosen);
}
