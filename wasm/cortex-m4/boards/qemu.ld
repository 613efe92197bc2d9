MEMORY {
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 1M
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 128K
}

timer = 0x40000000;
board_counter = timer + 4;

INCLUDE boards/sections.ld
