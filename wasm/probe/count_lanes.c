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

  const lk_lane *busy = before.lane;
  while (is_idle(busy)) busy++;
  size_t steps = 0;
  for (const uint8_t *at = busy->cursor; at < lanes->lane[busy - before.lane].cursor; steps++) {
    at += busy->sponge.mode.rate;
  }
  for (size_t i = 0; i < LK_LANES; i++) {
    if (is_idle(&before.lane[i]))
      probe_count_idle(steps);
    else
      probe_count(&lanes->lane[i].sponge.state, steps);
  }
}
