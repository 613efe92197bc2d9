// An STM32 on the clock that it has after reset. That needs no flash wait states, so the counts are those of
// the core alone. The Makefile defines BOARD_NAME and BOARD_HZ.
#include "cortex-m4/boards/board.h"
#include "cortex-m4/runtime/host.h"

// ARMv7-M Architecture Reference Manual, C1.6.5 and C1.8.7.
extern volatile uint32_t demcr, dwt_control;
#define DEMCR_TRCENA (1U << 24)
#define DWT_CYCCNTENA 1U

const char board_unit[] = "cycles";

void board_start(void) {
  host_print_text("board", BOARD_NAME);
  host_print_number("clock", BOARD_HZ);
  demcr |= DEMCR_TRCENA;
  dwt_control |= DWT_CYCCNTENA;
}

uint32_t board_elapsed(uint32_t before, uint32_t after) {
  return after - before;
}
