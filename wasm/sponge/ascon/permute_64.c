// Ascon-p on 64-bit words.
#include "sponge/ascon/round.h"
#include "sponge/permutation.h"

void lk_permute(lk_state *state, unsigned first, unsigned end) {
  uint64_t *words = state->words;
  uint64_t x[5] = {words[0], words[1], ~words[2], words[3], words[4]};
  // The inverted constants rise by 15 a round, so they count the rounds too.
  uint64_t constant = LK_ASCON_CONSTANT(first);
  do {
    lk_ascon_round(x, constant);
    lk_ascon_round(x, constant + 15);
    constant += 30;
  } while (constant != LK_ASCON_CONSTANT(end));
  x[2] = ~x[2];
  LK_UNROLL
  for (unsigned i = 0; i < 5; i++) words[i] = x[i];
}
