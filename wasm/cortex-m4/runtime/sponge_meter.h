// Counts what is spent inside the sponge, in an image linked with sponge_wraps.S.
#pragma once

#include "cortex-m4/runtime/measure.h"

// Both are without the meter's own cost, so `total` is what measure_count gives in an image with no meter.
typedef struct {
  uint32_t total, hashing;
} metered;

metered measure_hashing(measured *function);
