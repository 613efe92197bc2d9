// Measures loops and frames of known size, so that a test can check the instruments.
#include "cortex-m4/runtime/host.h"
#include "cortex-m4/runtime/measure.h"

// 2 * turns + 1 instructions before the return.
#define LOOP(name, turns)                                                                                    \
  __attribute__((naked)) static void name(void) {                                                            \
    __asm__("ldr r0, =" #turns "\n 1: subs r0, #1\n bne 1b\n bx lr\n .ltorg");                               \
  }

LOOP(loop_1, 1)
LOOP(loop_1000, 1000)
LOOP(loop_10000000, 10000000)

// Writes only the far end of its frame.
__attribute__((naked)) static void frame_1000(void) {
  __asm__("sub sp, #1000\n movs r0, #0\n str r0, [sp]\n add sp, #1000\n bx lr");
}

int main(void) {
  // The counter ticks at a fraction of an instruction, so each loop runs at several phases.
  for (unsigned i = 0; i < 5; i++) {
    host_print_number("loop 1", measure_count(loop_1));
    host_print_number("loop 1000", measure_count(loop_1000));
  }
  host_print_number("loop 10000000", measure_count(loop_10000000));
  host_print_number("frame 0", measure_stack(do_nothing));
  host_print_number("frame 1000", measure_stack(frame_1000));
  return 0;
}
