// Measuring one call.
#pragma once

#include <stdint.h>

typedef void measured(void);

// Instructions or cycles, less those of calling a function that only returns.
uint32_t measure_count(measured *function);

// The most bytes of stack in use, found by painting it first.
uint32_t measure_stack(measured *function);

// Only returns.
void do_nothing(void);
