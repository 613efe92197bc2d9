// The matrix and the noise as jobs for a batch.
#pragma once

#include "lattice/kem.h"
#include "sponge/batch.h"

typedef struct {
  lk_job job; // First, so that the consumer finds the rest.
  const lk_params *params;
  bool transposed;
} lk_matrix_job;

typedef struct {
  lk_job job;
  const lk_params *params;
  unsigned eta;
} lk_noise_job;

// Samples A, or its transpose, row by row in the NTT domain. `rows` needs LK_SLACK bytes after it.
void lk_matrix_job_set(const lk_kem *kem, lk_matrix_job *matrix, int16_t *rows, const uint8_t *rho,
                       bool transposed);

// Samples polynomial number N of `polys` from PRF(seed, N), for first <= N < end.
void lk_noise_job_set(const lk_kem *kem, lk_noise_job *noise, int16_t *polys, const uint8_t *seed,
                      unsigned eta, unsigned first, unsigned end);
