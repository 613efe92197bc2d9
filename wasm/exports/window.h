// Input and output of any size pass through this buffer, a piece at a time.
#pragma once

#include "common/bytes.h"

// Small enough for the first-level cache. src/runtime/window.ts has the same figure.
#define LK_WINDOW_BYTES 16384
