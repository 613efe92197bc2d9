// Handling secrets: wiping them, and comparing and selecting without branches.
#pragma once

#include "common/bytes.h"

// Zero, but no optimiser can know it. Unlike an assembly barrier, the load survives into the wasm binary,
// so it binds wasm-opt and the engine's compiler too.
extern const volatile uint32_t lk_opaque_zero;

LK_INLINE void lk_wipe(void *secret, size_t length) {
  __builtin_memset(secret, 0, length);
  __asm__ volatile("" : : "r"(secret) : "memory"); // Keeps the stores from being dropped as dead.
}

// Marks bytes that come from a secret but are public by design. Only the secret-poisoning check defines it.
#ifndef LK_DECLASSIFY
#define LK_DECLASSIFY(bytes, length) ((void)(bytes), (void)(length))
#endif

// All ones if the arrays differ, else zero.
uint32_t lk_differ(const uint8_t *a, const uint8_t *b, size_t length);

// Copies where `mask` is all ones, and leaves `to` as it is where `mask` is zero.
void lk_copy_if(uint32_t mask, uint8_t *to, const uint8_t *from, size_t length);
