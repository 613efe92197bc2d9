#include "probe/loop.h"

LK_EXPORT lk_state states[LK_LANES];

LK_EXPORT unsigned lane_count(void) {
  return LK_LANES;
}

LK_EXPORT void permute_one(unsigned rounds, size_t steps) {
  lk_state state = states[0];
  for (; steps > 0; steps--) lk_permute(&state, LK_FAMILY_VARIES ? LK_ROUNDS - rounds : 0, LK_ROUNDS);
  states[0] = state;
}
