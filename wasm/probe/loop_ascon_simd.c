#include "probe/loop.h"
#include "sponge/ascon/lanes_simd.c" // NOLINT(bugprone-suspicious-include): its rounds are static.

_Static_assert(LK_LANES == 3, "a pair and a lone state, as in lk_lanes_run");

// lk_lanes_run without its blocks: the three states stay in registers from step to step.
LK_EXPORT void permute_all(unsigned rounds, size_t steps) {
  word_pair pair[5];
  uint64_t lone[5];
  LK_UNROLL
  for (unsigned i = 0; i < 5; i++) {
    pair[i] = (word_pair){states[0].words[i], states[1].words[i]};
    lone[i] = states[2].words[i];
  }
  pair[2] = ~pair[2];
  lone[2] = ~lone[2];
  for (; steps > 0; steps--) {
    const uint64_t *constant = round_constants + LK_ROUNDS - rounds;
    do {
      pair_round(pair, (word_pair)wasm_u64x2_splat(*constant));
      lk_ascon_round(lone, *constant);
    } while (++constant != round_constants + LK_ROUNDS);
  }
  pair[2] = ~pair[2];
  lone[2] = ~lone[2];
  LK_UNROLL
  for (unsigned i = 0; i < 5; i++) {
    states[0].words[i] = pair[i][0];
    states[1].words[i] = pair[i][1];
    states[2].words[i] = lone[i];
  }
}
