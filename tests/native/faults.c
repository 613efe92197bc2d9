// Controls. The linker's --wrap puts this in front of lk_sponge_absorb, and FAULT names the mistake that it
// makes. None changes an answer.
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "sponge/sponge.h"

void __real_lk_sponge_absorb(lk_sponge *sponge, const uint8_t *input, size_t length);

static volatile int sink;
static volatile uint8_t table[256];

static bool is_chosen(const char *fault) {
  return strcmp(getenv("FAULT"), fault) == 0;
}

void __wrap_lk_sponge_absorb(lk_sponge *sponge, const uint8_t *input, size_t length) {
  if (length > 0) {
    if (is_chosen("branch") && input[0] == 42) sink = 1;
    if (is_chosen("lookup")) sink = table[input[0]];
    if (is_chosen("overread")) sink = input[length];
    if (is_chosen("overflow")) sink = INT_MAX - 1 + (int)length;
  }
  __real_lk_sponge_absorb(sponge, input, length);
}
