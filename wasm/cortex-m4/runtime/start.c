// Reset and faults. No interrupt is ever enabled, so nothing disturbs a count or the stack.
#include "cortex-m4/boards/board.h"
#include "cortex-m4/runtime/host.h"

extern uint32_t bss_start[], bss_end[];

int main(void);

void reset(void) {
  for (volatile uint32_t *word = bss_start; word < bss_end; word++) *word = 0;
  board_start();
  host_exit(main() == 0);
}

static void fault(void) {
  require(false, "hard fault");
}

// Reset, NMI and HardFault, to which the other faults escalate. The linker script puts the stack's top first.
__attribute__((used, section(".vectors"))) static void (*const vectors[])(void) = {reset, fault, fault};
