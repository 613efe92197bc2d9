// Keccak-f[1600] on 64-bit words.
#include "sponge/permutation.h"

typedef uint64_t keccak_word;
typedef uint64_t keccak_cell;

// Scalar wasm has no AND-NOT. Keeping these six lanes inverted removes most of chi's 25 NOTs (Bertoni et
// al., "Keccak implementation overview", 2.2).
#define COMPLEMENTED (1U << 1 | 1U << 2 | 1U << 8 | 1U << 12 | 1U << 17 | 1U << 20)

#include "sponge/keccak/round.h"

static const uint64_t round_constants[LK_ROUNDS] = {LK_KECCAK_ROUND_CONSTANTS(UINT64_C)};

__attribute__((noinline)) void lk_permute(lk_state *state, unsigned first, unsigned end) {
  uint64_t lanes[25];
  LK_UNROLL
  for (unsigned i = 0; i < 25; i++) lanes[i] = lane_is_inverted(i) ? ~state->words[i] : state->words[i];
  for (unsigned round = first; round < end; round++) {
    uint64_t parity[5];
    uint64_t next[25];
    column_parities(parity, lanes);
    keccak_round(next, lanes, parity, round_constants[round]);
    LK_UNROLL
    for (unsigned i = 0; i < 25; i++) lanes[i] = next[i];
  }
  LK_UNROLL
  for (unsigned i = 0; i < 25; i++) state->words[i] = lanes[i];
  // Inverted in memory: done on the way out, it makes V8 order the round worse, at 6% more instructions.
  volatile uint64_t *stored = state->words;
  LK_UNROLL
  for (unsigned i = 0; i < 25; i++) {
    if (lane_is_inverted(i)) stored[i] = ~stored[i];
  }
}
