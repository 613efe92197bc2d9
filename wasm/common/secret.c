#include "common/secret.h"

const volatile uint32_t lk_opaque_zero = 0;

uint32_t lk_differ(const uint8_t *a, const uint8_t *b, size_t length) {
  uint64_t difference = 0;
  size_t i = 0;
  for (; i + 8 <= length; i += 8) difference |= lk_load64(a + i) ^ lk_load64(b + i);
  for (; i < length; i++) difference |= (uint8_t)(a[i] ^ b[i]);
  uint32_t folded = (uint32_t)difference | (uint32_t)(difference >> 32);
  // x | -x has its top bit set unless x is zero. A compiler that saw the negation would compare x with zero,
  // and one that saw a lone bit would select on it.
  return 0 - (((folded | (lk_opaque_zero - folded)) >> 31) ^ lk_opaque_zero);
}

void lk_copy_if(uint32_t mask, uint8_t *to, const uint8_t *from, size_t length) {
  for (size_t i = 0; i < length; i++) to[i] ^= (uint8_t)(mask & (to[i] ^ from[i]));
}
