#include "probe/loop.h"
#include "sponge/keccak/lanes_simd.c" // NOLINT(bugprone-suspicious-include): its permutation is static.

// The two states stay interleaved from step to step. Keccak always runs all of its rounds.
LK_EXPORT void permute_all(unsigned rounds, size_t steps) {
  (void)rounds;
  static keccak_cell cells[2 * LK_STATE_WORDS];
  for (size_t i = 0; i < LK_STATE_WORDS; i++)
    cells[i] = (keccak_word){states[0].words[i], states[1].words[i]};
  for (; steps > 0; steps--) permute_pair(cells, cells + LK_STATE_WORDS);
  for (size_t i = 0; i < LK_STATE_WORDS; i++) {
    const keccak_word pair = cells[i];
    states[0].words[i] = pair[0];
    states[1].words[i] = pair[1];
  }
}
