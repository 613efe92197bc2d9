#include "cortex-m4/runtime/measure.h"
#include "cortex-m4/boards/board.h"
#include "cortex-m4/runtime/host.h"

#define PAINT 0xa55a3cc3U

extern uint32_t bss_end[];

void do_nothing(void) {}

// In assembly, so that the same instructions lie between the readings whatever the compiler does.
static uint32_t count_call(measured *function) {
  register const volatile uint32_t *counter __asm__("r4") = &board_counter;
  register uint32_t before __asm__("r5");
  register uint32_t after __asm__("r6") = (uintptr_t)function;
  __asm__ volatile("ldr %0, [%2]\n blx %1\n ldr %1, [%2]"
                   : "=&r"(before), "+r"(after)
                   : "r"(counter)
                   : "r0", "r1", "r2", "r3", "r12", "lr", "cc", "memory");
  return board_elapsed(before, after);
}

uint32_t measure_count(measured *function) {
  const uint32_t overhead = count_call(do_nothing);
  return count_call(function) - overhead;
}

uint32_t measure_stack(measured *function) {
  uint32_t *top;
  __asm__ volatile("mov %0, sp" : "=r"(top));
  volatile uint32_t *word = top;
  while (word > bss_end) *--word = PAINT;
  function();
  require(*word == PAINT, "the stack overflowed");
  while (word < top && *word == PAINT) word++;
  return (uint32_t)(top - word) * sizeof *word;
}
