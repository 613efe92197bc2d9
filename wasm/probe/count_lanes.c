// Counts the permutations that the SIMD build runs in lanes, by how far each lane has moved.
#include "probe/probe.h"
#include "sponge/lanes.h"

// The runner gives an idle lane more to squeeze than any job may ask for.
static bool is_idle(const lk_lane *lane) {
  return !lane->absorbing && lane->end - lane->cursor > LK_MAX_JOB_OUTPUT;
}

PROBE_HOOK(void, lk_lanes_run, lk_lanes *lanes, unsigned first_round) {
  if (!probe_counting) {
    PROBE_REAL(lk_lanes_run)(lanes, first_round);
    return;
  }
  const lk_lanes before = *lanes;
  PROBE_REAL(lk_lanes_run)(lanes, first_round);

  size_t steps = 0; // The same for every busy lane.
  size_t idle_lanes = 0;
  for (size_t i = 0; i < LK_LANES; i++) {
    const lk_lane *lane = &lanes->lane[i];
    if (is_idle(&before.lane[i])) {
      idle_lanes++;
      continue;
    }
    steps = 0;
    for (const uint8_t *at = before.lane[i].cursor; at < lane->cursor; at += lane->sponge.mode.rate) steps++;
    probe_count(&lane->sponge.state, steps);
  }
  probe_count_idle(idle_lanes * steps);
}
