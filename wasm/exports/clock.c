// Wasm has no cycle counter. Timing a chain of known length gives the clock instead.
#include "common/bytes.h"

// Each iteration is 64 operations that take one cycle each and cannot overlap.
LK_EXPORT uint32_t spin(uint32_t iterations) {
  uint32_t x = iterations;
  uint32_t y = ~iterations * 0x9e3779b9;
  for (; iterations > 0; iterations--) {
    LK_UNROLL
    for (unsigned i = 0; i < 32; i++) {
      x += y;
      y ^= x;
    }
  }
  return y;
}
