// Runs a batch one stream at a time. The list's order already satisfies `after`.
#include "common/secret.h"
#include "sponge/batch.h"

void lk_batch_run(lk_job *jobs) {
  struct {
    lk_sponge seeded, sponge;
    uint8_t piece[LK_MAX_JOB_OUTPUT + LK_SLACK];
  } work;

  for (lk_job *job = jobs; job; job = job->next) {
    lk_sponge_start(&work.seeded, job->hash);
    lk_sponge_absorb(&work.seeded, job->head.bytes, job->head.length);
    lk_sponge_absorb(&work.seeded, job->tail.bytes, job->tail.length);
    while (!job->started) {
      lk_stream stream;
      lk_job_take(job, &stream);
      work.sponge = work.seeded;
      lk_job_end_input(job, &stream, &work.sponge);
      for (size_t wanted = job->output_length; wanted > 0;) {
        const size_t length = lk_whole_blocks(&work.sponge, wanted);
        lk_sponge_squeeze(&work.sponge, work.piece, length);
        wanted = job->consume(job, &stream, work.piece, length);
      }
    }
  }
  lk_wipe(&work, sizeof work);
}
