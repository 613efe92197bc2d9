// ML-KEM's own part of the transform. The rest is in lattice/transform_direct.c.
#include "lattice/transform.h"

// Algorithm 13, line 1: G(d || k).
void lk_transform_seeds(const lk_kem *kem, uint8_t seeds[2 * LK_SEED_BYTES], const uint8_t *seed) {
  lk_digest(kem->backend->g, seeds, 2 * LK_SEED_BYTES, lk_seed_span(seed), (lk_span){&kem->params->rank, 1});
}

// Algorithm 18, line 7: J(z || c).
void lk_transform_ciphertext_job(const lk_kem *kem, lk_job *job, uint8_t digest[LK_SEED_BYTES],
                                 const uint8_t *z, lk_span c) {
  lk_job_digest(job, kem->backend->j, digest, LK_SEED_BYTES, lk_seed_span(z), c);
}
