// Where the Fujisaki-Okamoto transforms of ML-KEM, Kyber and Rudraksh differ. A program links one of them.
#pragma once

#include "lattice/kem.h"
#include "sponge/batch.h"

#define LK_NO_BYTES ((lk_span){NULL, 0})

LK_INLINE lk_span lk_seed_span(const uint8_t *seed) {
  return (lk_span){seed, LK_SEED_BYTES};
}

// Writes hash(head || tail) at once.
void lk_digest(const lk_hash *hash, uint8_t *digest, size_t length, lk_span head, lk_span tail);

// Makes rho || sigma from the key generation seed.
void lk_transform_seeds(const lk_kem *kem, uint8_t seeds[2 * LK_SEED_BYTES], const uint8_t *seed);

// Makes the message m from the encapsulation's randomness.
void lk_transform_message(const lk_kem *kem, uint8_t m[LK_SEED_BYTES], const uint8_t *coins);

// Makes the sender's shared secret from K.
void lk_transform_sent(const lk_kem *kem, uint8_t secret[LK_SEED_BYTES], const uint8_t *key, lk_span c);

// Sets up the receiver's hash over the ciphertext, which runs beside the re-encryption.
void lk_transform_ciphertext_job(const lk_kem *kem, lk_job *job, uint8_t digest[LK_SEED_BYTES],
                                 const uint8_t *z, lk_span c);

// Makes the receiver's shared secret from K and that digest. `rejected` is a secret mask.
void lk_transform_received(const lk_kem *kem, uint8_t secret[LK_SEED_BYTES], const uint8_t *key,
                           const uint8_t *digest, const uint8_t *z, uint32_t rejected);
