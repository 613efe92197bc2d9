// A scheme states its hashing as a list of jobs, and the build decides how to run them: in turn, or several
// at once in SIMD lanes.
#pragma once

#include "sponge/sponge.h"

#define LK_MAX_JOB_INPUT 1600 // z || c for ML-KEM-1024.
#define LK_MAX_JOB_OUTPUT 504 // For one request, rounded up to whole blocks: three of SHAKE128's.

// What a consumer remembers between the pieces of one stream. It starts as zeros.
typedef struct {
  size_t count;        // Values made so far.
  uint32_t spare;      // Bits left over from the last piece,
  unsigned spare_bits; // and how many.
} lk_progress;

// The output of one hash call.
typedef struct {
  uint8_t index[2];
  lk_progress progress;
} lk_stream;

typedef struct lk_job lk_job;

// Takes the next piece of a stream: the bytes asked for, rounded up to whole blocks, with LK_SLACK readable
// bytes after them. Returns how many more it wants, which must not depend on a secret.
typedef size_t lk_consumer(const lk_job *job, lk_stream *stream, const uint8_t *bytes, size_t length);

// With `index_length` 0, the hash of head || tail. With 1 or 2, a series: the hash of head || index for each
// index from `index` on whose bytes are below `index_end`. A series absorbs its head only once.
struct lk_job {
  const lk_hash *hash;
  lk_span head, tail;
  size_t output_length; // The first request.
  lk_consumer *consume;
  void *output;        // For the consumer.
  const lk_job *after; // An earlier job, not a series, whose output this one reads.
  lk_job *next;
  uint8_t index_length, index[2], index_end;
  bool little_endian_output; // Whatever the hash's own byte order.
  bool started, finished;    // Kept by the runner. A series counts as started with its last member.
};

// Runs the list. Its hashes must all have the same `first_round`.
void lk_batch_run(lk_job *jobs);

// A job that writes hash(head || tail).
void lk_job_digest(lk_job *job, const lk_hash *hash, uint8_t *digest, size_t length, lk_span head,
                   lk_span tail);

// For runners: begins the job's next stream.
void lk_job_take(lk_job *job, lk_stream *stream);

// For runners: ends the input of a sponge that has absorbed the job's head and tail.
void lk_job_end_input(const lk_job *job, const lk_stream *stream, lk_sponge *sponge);

// For runners: a request, rounded up to whole blocks.
size_t lk_whole_blocks(const lk_sponge *sponge, size_t length);
