// Entry points inside an operation. They work on the buffers of exports/kem.c, with the tagged backend.
#include "lattice/expand.h"
#include "lattice/pke.h"
#include "lattice/transform.h"
#include "probe/probe.h"

extern uint8_t public_key[], secret_key[], cipher_text[], randomness[];
extern lk_prepared prepared;

LK_EXPORT uint8_t message[LK_SEED_BYTES + LK_SLACK];

// K-PKE.KeyGen, Encrypt and Decrypt (FIPS 203, algorithms 13 to 15).
LK_EXPORT void inner_keygen(const lk_params *params) {
  const lk_kem kem = {params, &lk_backend_tagged};
  uint8_t seeds[2 * LK_SEED_BYTES];
  lk_transform_seeds(&kem, seeds, randomness);
  lk_pke_keygen(&kem, public_key, secret_key, seeds);
}

LK_EXPORT void inner_encrypt(const lk_params *params) {
  lk_job placeholder = {0}; // For the job that would derive the coins. The hook in parts.c drops it.
  lk_pke_encrypt(&(lk_kem){params, &lk_backend_tagged}, cipher_text,
                 &(lk_encryption){.ek = public_key, .m = message, .coins = randomness, .jobs = &placeholder});
}

LK_EXPORT void inner_decrypt(const lk_params *params) {
  lk_pke_decrypt(params, message, cipher_text, secret_key);
}

static lk_consumer *consume_entry;

static size_t consume_evenly(const lk_job *job, lk_stream *stream, const uint8_t *bytes, size_t length) {
  return consume_entry(job, stream, bytes, length) > 0 ? job->output_length : 0;
}

// Samples the transposed matrix of the seed in `randomness` into `prepared`, squeezing `length` bytes at a
// time. With 0 it squeezes as the shipped code does.
LK_EXPORT void sample_matrix(const lk_params *params, size_t length) {
  if (length > LK_MAX_JOB_OUTPUT) __builtin_trap();
  lk_matrix_job matrix;
  lk_matrix_job_set(&(lk_kem){params, &lk_backend_tagged}, &matrix, prepared.rows, randomness, true);
  if (length > 0) {
    consume_entry = matrix.job.consume;
    matrix.job.consume = consume_evenly;
    matrix.job.output_length = length;
  }
  lk_batch_run(&matrix.job);
}
