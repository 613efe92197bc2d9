// Counts permutations by role, by following which role each sponge serves.
#include "probe/probe.h"

static lk_hash hashes[PROBE_ROLES];

LK_EXPORT lk_backend lk_backend_tagged = {
    .h = &hashes[PROBE_H],
    .g = &hashes[PROBE_G],
    .j = &hashes[PROBE_J],
    .prf = &hashes[PROBE_NOISE],
    .xof = &hashes[PROBE_MATRIX],
};

void probe_tag(const lk_backend *backend) {
  const lk_backend cast = probe_cast(backend);
  hashes[PROBE_H] = *cast.h;
  hashes[PROBE_G] = *cast.g;
  hashes[PROBE_J] = *cast.j;
  hashes[PROBE_NOISE] = *cast.prf;
  hashes[PROBE_MATRIX] = *cast.xof;
}

probe_role probe_role_of(const lk_hash *hash) {
  probe_role role = PROBE_MATRIX;
  while (role < PROBE_ROLES && hash != &hashes[role]) role++;
  return role;
}

// By role, and then the permutations of idle lanes.
LK_EXPORT size_t counts[PROBE_ROLES + 1];
bool probe_counting;

#define MAX_SPONGES 32 // An operation keeps its sponges in fewer than ten places.
static struct {
  const lk_state *state;
  probe_role role;
} sponges[MAX_SPONGES];
static size_t sponge_count;

LK_EXPORT void start_counting(void) {
  __builtin_memset(counts, 0, sizeof counts);
  sponge_count = 0;
  probe_counting = true;
}

LK_EXPORT void stop_counting(void) {
  probe_counting = false;
}

static size_t find(const lk_state *state) {
  size_t i = 0;
  while (i < sponge_count && sponges[i].state != state) i++;
  return i;
}

// A permutation that cannot be attributed traps, here or below: a count is exact or there is none.
static void assign(const lk_sponge *sponge, const lk_hash *hash) {
  const size_t i = find(&sponge->state);
  if (i == MAX_SPONGES || probe_role_of(hash) == PROBE_ROLES) __builtin_trap();
  if (i == sponge_count) sponge_count++;
  sponges[i].state = &sponge->state;
  sponges[i].role = probe_role_of(hash);
}

__attribute__((noinline)) void probe_count(const lk_state *state, size_t permutations) {
  const size_t i = find(state);
  if (i == sponge_count) __builtin_trap();
  counts[sponges[i].role] += permutations;
}

void probe_count_idle(size_t permutations) {
  counts[PROBE_ROLES] += permutations;
}

PROBE_HOOK(void, lk_sponge_start, lk_sponge *sponge, const lk_hash *hash) {
  if (probe_counting) assign(sponge, hash);
  PROBE_REAL(lk_sponge_start)(sponge, hash);
}

// A series copies one started sponge for each member. This is the first that is heard of the copy.
PROBE_HOOK(void, lk_job_end_input, const lk_job *job, const lk_stream *stream, lk_sponge *sponge) {
  if (probe_counting) assign(sponge, job->hash);
  PROBE_REAL(lk_job_end_input)(job, stream, sponge);
}
