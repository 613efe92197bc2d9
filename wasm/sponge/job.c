// What the runners of a batch share.
#include "sponge/batch.h"

static size_t write_digest(const lk_job *job, lk_stream *stream, const uint8_t *bytes, size_t length) {
  (void)stream;
  (void)length;
  lk_copy(job->output, bytes, job->output_length);
  return 0;
}

void lk_job_digest(lk_job *job, const lk_hash *hash, uint8_t *digest, size_t length, lk_span head,
                   lk_span tail) {
  *job = (lk_job){.hash = hash, .head = head, .tail = tail, .output_length = length, .consume = write_digest};
  job->output = digest;
}

void lk_job_take(lk_job *job, lk_stream *stream) {
  *stream = (lk_stream){.index = {job->index[0], job->index[1]}};
  // Count up, last byte fastest. A carry out of the first byte ends the series.
  for (size_t place = job->index_length; place-- > 0;) {
    if (++job->index[place] < job->index_end) return;
    job->index[place] = 0;
  }
  job->started = true;
}

void lk_job_end_input(const lk_job *job, const lk_stream *stream, lk_sponge *sponge) {
  lk_sponge_absorb(sponge, stream->index, job->index_length);
  lk_sponge_pad(sponge);
  if (job->little_endian_output) sponge->mode.big_endian = false;
}

size_t lk_whole_blocks(const lk_sponge *sponge, size_t length) {
  const size_t rate = LK_HASH_RATE(sponge->mode.rate);
  if (rate == 8) return (length + 7) & ~(size_t)7;
  size_t whole = rate; // By addition: no module holds a division.
  while (whole < length) whole += rate;
  return whole;
}
