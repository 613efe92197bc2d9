/* What the STM32F407 and the STM32L4R5 both have. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 1M
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 128K
}

demcr = 0xe000edfc;
dwt_control = 0xe0001000;
board_counter = 0xe0001004; /* DWT_CYCCNT */

INCLUDE boards/sections.ld
