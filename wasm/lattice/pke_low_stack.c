// K-PKE in little memory, whatever the rank. It holds two polynomials: the sum for one row, and one factor.
// The matrix is multiplied in as it is squeezed, and each row is packed or compared as soon as it is done.
// The price is that encryption samples and transforms y again for every row. It needs the portable kernels.
#include "common/secret.h"
#include "lattice/codec.h"
#include "lattice/parts.h"
#include "lattice/pke.h"
#include "lattice/ring.h"
#include "lattice/sample.h"
#include "lattice/transform.h"

// Keeps a function's buffers out of its caller's frame, so that they share the stack with its siblings'.
#define OWN_FRAME static __attribute__((noinline))

// Bytes squeezed at a time: whole Ascon blocks, and a seventh of SHAKE128's.
#define PIECE_BYTES 24
#define PIECE_CANDIDATES (8 * PIECE_BYTES / 12) // At the narrowest width.

// The portable samplers load words, so they read at most this far past their input.
#define OVERREAD 4

// A small state is worth keeping with its seed absorbed, which takes Ascon several permutations. Keccak's is
// large, and absorbs a seed without one.
#define KEEPS_SPONGE (LK_STATE_BYTES <= 64)

// The streams hash(seed || index).
typedef struct {
  const lk_hash *hash;
  const uint8_t *seed;
  uint8_t sponge[KEEPS_SPONGE ? sizeof(lk_sponge) : 1];
} series;

typedef struct {
  const lk_params *params;
  series matrix, noise;
  int16_t sum[LK_MAX_DEGREE];
  int16_t factor[LK_MAX_DEGREE + OVERREAD / 2];
} workspace;

LK_INLINE void absorb_seed(lk_sponge *sponge, const series *streams) {
  lk_sponge_start(sponge, streams->hash);
  lk_sponge_absorb(sponge, streams->seed, LK_SEED_BYTES);
}

OWN_FRAME void start_series(series *streams, const lk_hash *hash, const uint8_t *seed) {
  streams->hash = hash;
  streams->seed = seed;
  if (!KEEPS_SPONGE) return;
  lk_sponge sponge;
  absorb_seed(&sponge, streams);
  lk_copy(streams->sponge, &sponge, sizeof streams->sponge);
  lk_wipe(&sponge, sizeof sponge);
}

static void start_work(workspace *work, const lk_kem *kem, const uint8_t *rho, const uint8_t *noise_seed) {
  work->params = kem->params;
  start_series(&work->matrix, LK_ROLE(kem->backend, xof), rho);
  start_series(&work->noise, LK_ROLE(kem->backend, prf), noise_seed);
}

LK_INLINE void start_stream(lk_sponge *sponge, const series *streams, lk_span index) {
  if (KEEPS_SPONGE)
    lk_copy(sponge, streams->sponge, sizeof streams->sponge);
  else
    absorb_seed(sponge, streams);
  lk_sponge_absorb(sponge, index.bytes, index.length);
  lk_sponge_pad(sponge);
}

// sum += A[row][column] * factor. All that this function holds is public.
OWN_FRAME void add_entry_product(workspace *work, size_t row, size_t column) {
  const lk_params *params = work->params;
  uint8_t piece[PIECE_BYTES + OVERREAD] = {0};
  piece[LK_MATRIX_COLUMN_FIRST] = (uint8_t)row;
  piece[!LK_MATRIX_COLUMN_FIRST] = (uint8_t)column;
  lk_sponge sponge;
  start_stream(&sponge, &work->matrix, (lk_span){piece, 2});
  if (LK_MATRIX_FROM_WORDS) sponge.mode.big_endian = false;

  // The sampler sees only `values`, which never fill a polynomial, so it takes all of every piece.
  int16_t values[LK_PRODUCT_GROUP + PIECE_CANDIDATES] = {0};
  lk_progress progress = {0};
  for (size_t done = 0; done < LK_N(params);) {
    lk_progress whole = progress;
    whole.count += done;
    const size_t length = lk_min(PIECE_BYTES, (lk_uniform_bytes_wanted(params, &whole) + 7) & ~(size_t)7);
    lk_sponge_squeeze(&sponge, piece, length);
    lk_sample_uniform(params, values, &progress, piece, length);

    const size_t count = lk_min(progress.count & ~(size_t)(LK_PRODUCT_GROUP - 1), LK_N(params) - done);
    lk_multiply_add(params, work->sum, values, work->factor, done, count);
    done += count;
    progress.count -= count;
    lk_store64((uint8_t *)values, lk_load64((uint8_t *)(values + count))); // The group that is not yet full.
  }
}

// sum += ByteDecode(bytes) * factor.
OWN_FRAME void add_encoded_product(workspace *work, const uint8_t *bytes) {
  const lk_params *params = work->params;
  int16_t values[LK_DECODE_GROUP];
  for (size_t done = 0; done < LK_N(params); done += LK_DECODE_GROUP) {
    lk_decode_part(params, values, bytes + done / 8 * LK_W(params), LK_DECODE_GROUP);
    lk_multiply_add(params, work->sum, values, work->factor, done, LK_DECODE_GROUP);
  }
  lk_wipe(values, sizeof values);
}

// Samples the factor from PRF(seed, nonce). The bytes go at its own end: the sampler works forwards and makes
// more than it takes, so its writes catch up with its reads only at the last word.
OWN_FRAME void sample_factor(workspace *work, size_t nonce, unsigned eta) {
  const size_t length = lk_poly_bytes(work->params, 2 * eta);
  uint8_t *bytes = (uint8_t *)(work->factor + LK_N(work->params)) - length;
  lk_sponge sponge;
  start_stream(&sponge, &work->noise, (lk_span){&(uint8_t){(uint8_t)nonce}, 1});
  lk_sponge_squeeze(&sponge, bytes, length);
  lk_wipe(&sponge, sizeof sponge);
  lk_sample_noise(work->params, work->factor, bytes, eta);
}

// s is made first, straight into the secret key, and read back from there for each row.
void lk_pke_keygen(const lk_kem *kem, uint8_t *ek, uint8_t *dk_pke, const uint8_t seeds[2 * LK_SEED_BYTES]) {
  const lk_params *params = kem->params;
  const size_t rank = params->rank;
  const size_t stride = lk_poly_bytes(params, LK_W(params));
  workspace work = {0};
  start_work(&work, kem, seeds, seeds + LK_SEED_BYTES);
  for (size_t i = 0; i < rank; i++) {
    sample_factor(&work, i, params->eta1);
    lk_ntt(params, work.factor);
    lk_reduce(params, work.factor);
    lk_encode(params, dk_pke + i * stride, work.factor);
  }

  for (size_t i = 0; i < rank; i++) { // t = A s + e
    sample_factor(&work, rank + i, params->eta1);
    lk_ntt(params, work.factor);
    lk_copy(work.sum, work.factor, sizeof work.sum);
    for (size_t j = 0; j < rank; j++) {
      lk_decode(params, work.factor, dk_pke + j * stride);
      add_entry_product(&work, i, j);
    }
    lk_reduce(params, work.sum);
    lk_encode(params, ek + i * stride, work.sum);
  }
  lk_copy(ek + rank * stride, seeds, LK_SEED_BYTES);
  lk_wipe(&work, sizeof work);
}

// The transform's jobs are all digests.
OWN_FRAME void run_digests(const lk_job *jobs) {
  for (const lk_job *job = jobs; job; job = job->next)
    lk_digest(job->hash, job->output, job->output_length, job->head, job->tail);
}

// This form never holds the matrix, so preparing a key saves only its check and its hash.
lk_status lk_kem_prepare(const lk_kem *kem, lk_prepared *prepared, const uint8_t *ek) {
  if (!lk_is_reduced(kem->params, ek)) return LK_PUBLIC_KEY_NOT_REDUCED;
  lk_job h;
  lk_key_hash_job(kem, &h, prepared->ek_hash, ek);
  run_digests(&h);
  return LK_OK;
}

// Leaves as the sum row `i` of u = A^T y + e1, or after the last of those v = t^T y + e2 + mu.
LK_INLINE void encrypt_row(workspace *work, const lk_encryption *encryption, size_t i) {
  const lk_params *params = work->params;
  __builtin_memset(work->sum, 0, sizeof work->sum);
  for (size_t j = 0; j < params->rank; j++) {
    sample_factor(work, j, params->eta1);
    lk_ntt(params, work->factor);
    if (i < params->rank)
      add_entry_product(work, j, i);
    else
      add_encoded_product(work, encryption->ek + j * lk_poly_bytes(params, LK_W(params)));
  }
  lk_inverse_ntt(params, work->sum);
  sample_factor(work, params->rank + i, params->eta2);
  lk_add(params, work->sum, work->factor);
  if (i < params->rank) return;
  lk_decompress(params, work->factor, encryption->m, LK_MESSAGE_BITS(params));
  lk_add(params, work->sum, work->factor);
}

// Writes the ciphertext to `c`, or if that is NULL returns the mask of its difference from `expected`.
OWN_FRAME uint32_t encrypt(const lk_kem *kem, uint8_t *c, const uint8_t *expected,
                           const lk_encryption *encryption) {
  const lk_params *params = kem->params;
  workspace work = {0};
  start_work(&work, kem, encryption->ek + lk_vector_bytes(params), encryption->coins);
  uint32_t differs = 0;
  for (size_t i = 0; i <= params->rank; i++) {
    encrypt_row(&work, encryption, i);
    const unsigned d = i < params->rank ? params->du : params->dv;
    const size_t offset = i * lk_poly_bytes(params, params->du);
    uint8_t *packed = c ? c + offset : (uint8_t *)work.factor;
    lk_compress(params, packed, work.sum, d);
    if (!c) differs |= lk_differ(packed, expected + offset, lk_poly_bytes(params, d));
  }
  lk_wipe(&work, sizeof work);
  return differs;
}

void lk_pke_encrypt(const lk_kem *kem, uint8_t *c, const lk_encryption *encryption) {
  run_digests(encryption->jobs);
  encrypt(kem, c, NULL, encryption);
}

uint32_t lk_pke_differs(const lk_kem *kem, const uint8_t *c, const lk_encryption *encryption) {
  run_digests(encryption->jobs);
  return encrypt(kem, NULL, c, encryption);
}

void lk_pke_decrypt(const lk_params *params, uint8_t *m, const uint8_t *c, const uint8_t *dk_pke) {
  const size_t u_stride = lk_poly_bytes(params, params->du);
  workspace work = {.params = params};
  for (size_t i = 0; i < params->rank; i++) {
    lk_decompress(params, work.factor, c + i * u_stride, params->du);
    lk_ntt(params, work.factor);
    add_encoded_product(&work, dk_pke + i * lk_poly_bytes(params, LK_W(params)));
  }
  lk_inverse_ntt(params, work.sum);
  lk_decompress(params, work.factor, c + params->rank * u_stride, params->dv);
  lk_subtract(params, work.factor, work.sum); // w = v - s^T u
  lk_compress(params, m, work.factor, LK_MESSAGE_BITS(params));
  lk_wipe(&work, sizeof work);
}
