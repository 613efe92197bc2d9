// QEMU's mps2-an386 with `-icount shift=7`, under which every instruction takes 128 ns.
#include "cortex-m4/boards/board.h"
#include "cortex-m4/runtime/host.h"

// The CMSDK timer counts down at 25 MHz. Unlike SysTick it has 32 bits, so no interrupt need count its wraps.
extern volatile struct {
  uint32_t control, value, reload;
} timer;

const char board_unit[] = "instructions";

void board_start(void) {
  host_print_text("board", "Cortex-M4 emulated by QEMU (counts are instructions, not cycles)");
  timer.reload = UINT32_MAX;
  timer.value = UINT32_MAX;
  timer.control = 1;
}

// An instruction is 16/5 ticks, and two readings err by less than one tick, so rounding is exact.
uint32_t board_elapsed(uint32_t before, uint32_t after) {
  return (uint32_t)(((uint64_t)(before - after) * 5 + 8) >> 4);
}
