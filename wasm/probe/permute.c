// Stands in for the permutation's file: the same code, behind the counter that prelude.h sends callers to.
#include "probe/probe.h"

#undef lk_permute
#include "permute_64.c" // NOLINT(bugprone-suspicious-include): the include path picks the family.

__attribute__((always_inline)) void probe_permute(lk_state *state, unsigned first, unsigned end) {
  // A permutation may be run in two calls, of which only the second reaches the last round.
  if (probe_counting && end == LK_ROUNDS) probe_count(state, 1);
  lk_permute(state, first, end);
}
