#include "lattice/expand.h"
#include "lattice/sample.h"

static size_t consume_entry(const lk_job *job, lk_stream *stream, const uint8_t *bytes, size_t length) {
  const lk_matrix_job *matrix = (const lk_matrix_job *)job;
  const lk_params *params = matrix->params;
  const bool column_first = LK_MATRIX_COLUMN_FIRST != matrix->transposed;
  const size_t row = stream->index[column_first];
  const size_t column = stream->index[!column_first];
  int16_t *entry = (int16_t *)job->output + (row * params->rank + column) * LK_N(params);
  lk_sample_uniform(params, entry, &stream->progress, bytes, length);
  return lk_uniform_bytes_wanted(params, &stream->progress);
}

void lk_matrix_job_set(const lk_kem *kem, lk_matrix_job *matrix, int16_t *rows, const uint8_t *rho,
                       bool transposed) {
  matrix->params = kem->params;
  matrix->transposed = transposed;
  matrix->job = (lk_job){
      .hash = LK_ROLE(kem->backend, xof),
      .head = {rho, LK_SEED_BYTES},
      .index_length = 2,
      .index_end = kem->params->rank,
      .little_endian_output = LK_MATRIX_FROM_WORDS,
      .output_length = LK_FIRST_SQUEEZE(kem->params),
      .consume = consume_entry,
  };
  matrix->job.output = rows;
}

static size_t consume_noise(const lk_job *job, lk_stream *stream, const uint8_t *bytes, size_t length) {
  (void)length;
  const lk_noise_job *noise = (const lk_noise_job *)job;
  int16_t *poly = (int16_t *)job->output + stream->index[0] * LK_N(noise->params);
  lk_sample_noise(noise->params, poly, bytes, noise->eta);
  return 0;
}

void lk_noise_job_set(const lk_kem *kem, lk_noise_job *noise, int16_t *polys, const uint8_t *seed,
                      unsigned eta, unsigned first, unsigned end) {
  noise->params = kem->params;
  noise->eta = eta;
  noise->job = (lk_job){
      .hash = LK_ROLE(kem->backend, prf),
      .head = {seed, LK_SEED_BYTES},
      .index_length = 1,
      .index = {(uint8_t)first},
      .index_end = (uint8_t)end,
      .output_length = lk_poly_bytes(kem->params, 2 * eta),
      .consume = consume_noise,
  };
  noise->job.output = polys;
}
