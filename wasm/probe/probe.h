// An instrumented KEM module is the shipped one, with hooks between its files. They count permutations
// (count.c) and leave parts of an operation out (parts.c). It wipes nothing of its own: give it no real keys.
#pragma once

#include "lattice/kem.h"
#include "sponge/batch.h"

// Begins the function that callers of `name` reach instead. List `name` in probe.mk too.
#define PROBE_HOOK(type, name, ...)                                                                          \
  __typeof__(name) __real_##name, __wrap_##name;                                                             \
  type __wrap_##name(__VA_ARGS__)
#define PROBE_REAL(name) __real_##name

// In the order of ROLES in src/bench/probe/counts.ts.
typedef enum { PROBE_MATRIX, PROBE_NOISE, PROBE_H, PROBE_G, PROBE_J, PROBE_ROLES } probe_role;

// The backend to pass to every operation. It has a copy of a hash for each role, so a pointer tells the role.
extern lk_backend lk_backend_tagged;
void probe_tag(const lk_backend *backend);
probe_role probe_role_of(const lk_hash *hash);

extern bool probe_counting;

// Counts permutations for the role that the state serves, or for a lane that serves none.
void probe_count(const lk_state *state, size_t permutations);
void probe_count_idle(size_t permutations);
