// Runs an operation with only some of its parts, since a part is too short for a browser's timer. Results are
// then garbage, which changes no time: only matrix sampling depends on its data, and it still gets random
// bytes.
#include "common/secret.h"
#include "lattice/codec.h"
#include "lattice/ring.h"
#include "probe/probe.h"

// As STEPS in src/bench/probe/module.ts.
enum {
  MATRIX = 1 << 0,
  NOISE = 1 << 1,
  BATCHED_DIGESTS = 1 << 2,
  LONE_DIGESTS = 1 << 3,
  NTT = 1 << 4,
  INVERSE_NTT = 1 << 5,
  MULTIPLICATION = 1 << 6,
  ADDITION = 1 << 7,
  COMPRESSION = 1 << 8,
  ENCODING = 1 << 9,
  SPONGES = 1 << 10, // Without it the jobs still run, but on ready-made bytes: hashing is free.
  EVERYTHING = 2 * SPONGES - 1,
};

static uint32_t enabled;

LK_EXPORT void select_steps(const lk_backend *backend, uint32_t steps) {
  probe_tag(backend);
  enabled = steps;
}

// A kernel that calls another does so as part of its own step.
#define GATE(step, name, parameters, ...)                                                                    \
  PROBE_HOOK(void, name, UNWRAP parameters) {                                                                \
    const uint32_t outer = enabled;                                                                          \
    if (!(outer & (step))) return;                                                                           \
    enabled = EVERYTHING;                                                                                    \
    PROBE_REAL(name)(__VA_ARGS__);                                                                           \
    enabled = outer;                                                                                         \
  }
#define UNWRAP(...) __VA_ARGS__

// clang-format off
GATE(NTT, lk_ntt, (const lk_params *p, int16_t *f), p, f)
GATE(INVERSE_NTT, lk_inverse_ntt, (const lk_params *p, int16_t *f), p, f)
GATE(MULTIPLICATION, lk_operand_set, (const lk_params *p, lk_operand *to, const int16_t *vector), p, to, vector)
GATE(MULTIPLICATION, lk_inner_product,
     (const lk_params *p, int16_t *f, const int16_t *row, const lk_operand *operand), p, f, row, operand)
GATE(ADDITION, lk_add, (const lk_params *p, int16_t *f, const int16_t *g), p, f, g)
GATE(ADDITION, lk_subtract, (const lk_params *p, int16_t *f, const int16_t *g), p, f, g)
GATE(ADDITION, lk_reduce, (const lk_params *p, int16_t *f), p, f)
GATE(COMPRESSION, lk_compress, (const lk_params *p, uint8_t *to, const int16_t *f, unsigned d), p, to, f, d)
GATE(COMPRESSION, lk_decompress, (const lk_params *p, int16_t *f, const uint8_t *from, unsigned d), p, f, from, d)
GATE(ENCODING, lk_encode, (const lk_params *p, uint8_t *to, const int16_t *f), p, to, f)
GATE(ENCODING, lk_decode, (const lk_params *p, int16_t *f, const uint8_t *from), p, f, from)
// clang-format on

PROBE_HOOK(bool, lk_is_reduced, const lk_params *params, const uint8_t *bytes) {
  return !(enabled & ENCODING) || PROBE_REAL(lk_is_reduced)(params, bytes);
}

// Garbage must pass the check of the secret key, or decapsulation would stop short.
PROBE_HOOK(uint32_t, lk_differ, const uint8_t *a, const uint8_t *b, size_t length) {
  const uint32_t differs = PROBE_REAL(lk_differ)(a, b, length);
  return enabled == EVERYTHING ? differs : 0;
}

#define POOL_BYTES 8192

// Random bytes from JavaScript, which stand in for the output of a hash that is left out.
LK_EXPORT uint8_t pool[POOL_BYTES + LK_MAX_JOB_OUTPUT + LK_SLACK];

static const uint8_t *draw(size_t length) {
  static size_t position;
  position = (position + length + 1) % POOL_BYTES;
  return pool + position;
}

PROBE_HOOK(void, lk_digest, const lk_hash *hash, uint8_t *digest, size_t length, lk_span head, lk_span tail) {
  if ((enabled & LONE_DIGESTS) && (enabled & SPONGES))
    PROBE_REAL(lk_digest)(hash, digest, length, head, tail);
  else
    lk_copy(digest, draw(length), length);
}

static void run_from_pool(lk_job *job) {
  static lk_sponge shape; // Only its rate is read.
  shape.mode = job->hash->mode;
  while (!job->started) {
    lk_stream stream;
    lk_job_take(job, &stream);
    for (size_t wanted = job->output_length; wanted > 0;) {
      const size_t length = lk_whole_blocks(&shape, wanted);
      wanted = job->consume(job, &stream, draw(length), length);
    }
  }
}

static uint32_t step_of(const lk_job *job) {
  switch (probe_role_of(job->hash)) {
  case PROBE_MATRIX:
    return MATRIX;
  case PROBE_NOISE:
    return NOISE;
  case PROBE_ROLES: // A placeholder.
    return 0;
  default:
    return BATCHED_DIGESTS;
  }
}

PROBE_HOOK(void, lk_batch_run, lk_job *jobs) {
  for (lk_job **link = &jobs; *link;) {
    lk_job *job = *link;
    if (enabled & step_of(job)) {
      link = &job->next;
    } else {
      job->finished = true;
      *link = job->next;
    }
  }
  if (!(enabled & SPONGES)) {
    for (lk_job *job = jobs; job; job = job->next) run_from_pool(job);
  } else if (jobs) {
    PROBE_REAL(lk_batch_run)(jobs);
  }
}
