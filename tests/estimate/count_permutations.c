// Prints the mean permutations of keygen, encaps and decaps for PARAMS over BACKEND.
// Built with -finstrument-functions, so the cores are counted as they are.
#include <stdio.h>
#include <stdlib.h>

#include "lattice/kem.h"
#include "sponge/permutation.h"

enum { RUNS = 100 };

extern const lk_backend BACKEND;

static unsigned calls[3];
static unsigned operation;

__attribute__((no_instrument_function)) void __cyg_profile_func_enter(void *function, void *caller) {
  (void)caller;
  if (function == (void *)lk_permute) calls[operation]++;
}

__attribute__((no_instrument_function)) void __cyg_profile_func_exit(void *function, void *caller) {
  (void)function;
  (void)caller;
}

int main(void) {
  static uint8_t ek[8192], dk[8192], c[8192], secret[64], coins[128];
  const lk_kem kem = {&PARAMS, &BACKEND};
  for (unsigned run = 0; run < RUNS; run++) {
    for (size_t i = 0; i < sizeof coins; i++) coins[i] = (uint8_t)rand();
    operation = 0;
    lk_kem_keygen(&kem, ek, dk, coins);
    operation = 1;
    if (lk_kem_encaps(&kem, c, secret, ek, coins) != LK_OK) return 1;
    operation = 2;
    if (lk_kem_decaps(&kem, secret, c, dk) != LK_OK) return 1;
  }
  printf("[%f, %f, %f]\n", calls[0] / (double)RUNS, calls[1] / (double)RUNS, calls[2] / (double)RUNS);
  return 0;
}
