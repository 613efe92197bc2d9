// The public-key encryption under the KEM (FIPS 203, section 5: K-PKE).
#pragma once

#include "lattice/kem.h"
#include "sponge/batch.h"

// One encryption. The transform's own hashing comes along as `jobs`, so that it can share lanes with the
// sampling. They all run, and the last of them writes `coins`.
typedef struct {
  const uint8_t *ek;
  const lk_prepared *prepared; // What lk_kem_prepare made of `ek`, or NULL.
  const uint8_t *m;
  const uint8_t *coins;
  lk_job *jobs;
} lk_encryption;

// Algorithm 13, from line 2. `seeds` is rho || sigma.
void lk_pke_keygen(const lk_kem *kem, uint8_t *ek, uint8_t *dk_pke, const uint8_t seeds[2 * LK_SEED_BYTES]);

// Algorithm 14.
void lk_pke_encrypt(const lk_kem *kem, uint8_t *c, const lk_encryption *encryption);

// Encrypts again. Returns a secret mask: all ones if that does not give `c`, else zero.
uint32_t lk_pke_differs(const lk_kem *kem, const uint8_t *c, const lk_encryption *encryption);

// Algorithm 15. `m` needs LK_SLACK bytes after it.
void lk_pke_decrypt(const lk_params *params, uint8_t *m, const uint8_t *c, const uint8_t *dk_pke);

// A job that writes H(ek).
void lk_key_hash_job(const lk_kem *kem, lk_job *job, uint8_t digest[LK_SEED_BYTES], const uint8_t *ek);
