// What ML-KEM and Rudraksh share, and Kyber does not: m is the randomness itself, and K the shared secret.
#include "common/secret.h"
#include "lattice/transform.h"

void lk_transform_message(const lk_kem *kem, uint8_t m[LK_SEED_BYTES], const uint8_t *coins) {
  (void)kem;
  lk_copy(m, coins, LK_SEED_BYTES);
}

void lk_transform_sent(const lk_kem *kem, uint8_t secret[LK_SEED_BYTES], const uint8_t *key, lk_span c) {
  (void)kem;
  (void)c;
  lk_copy(secret, key, LK_SEED_BYTES);
}

// The digest over z and the ciphertext is the secret of implicit rejection.
void lk_transform_received(const lk_kem *kem, uint8_t secret[LK_SEED_BYTES], const uint8_t *key,
                           const uint8_t *digest, const uint8_t *z, uint32_t rejected) {
  (void)kem;
  (void)z;
  lk_copy(secret, key, LK_SEED_BYTES);
  lk_copy_if(rejected, secret, digest, LK_SEED_BYTES);
}
