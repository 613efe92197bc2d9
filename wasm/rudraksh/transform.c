// Rudraksh's own part of the transform. The rest is in lattice/transform_direct.c.
#include "lattice/transform.h"

// seedA and seedSE are drawn apart, so there is nothing to expand.
void lk_transform_seeds(const lk_kem *kem, uint8_t seeds[2 * LK_SEED_BYTES], const uint8_t *seed) {
  (void)kem;
  lk_copy(seeds, seed, 2 * LK_SEED_BYTES);
}

// H(c || z).
void lk_transform_ciphertext_job(const lk_kem *kem, lk_job *job, uint8_t digest[LK_SEED_BYTES],
                                 const uint8_t *z, lk_span c) {
  lk_job_digest(job, LK_ROLE(kem->backend, j), digest, LK_SEED_BYTES, c, lk_seed_span(z));
}
