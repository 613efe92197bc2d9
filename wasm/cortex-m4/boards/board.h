// What the programs need of a board. Its linker script gives the addresses.
#pragma once

#include <stdint.h>

// A free-running 32-bit counter.
extern const volatile uint32_t board_counter;

// What the counter counts, as results name it.
extern const char board_unit[];

// Prints what the board is, and starts the counter.
void board_start(void);

// The count between two readings of the counter. It takes the same time whatever they are.
uint32_t board_elapsed(uint32_t before, uint32_t after);
