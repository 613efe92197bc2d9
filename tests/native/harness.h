// What the drivers share. Each module's C is built into a library with one driver, which harness.c loads.
#pragma once

#include "common/secret.h"

// Runs one case: reads its arguments with the functions below, and prints its results.
void drive(void);

// The library's constant with the next word as its name.
const void *next_symbol(void);
size_t next_number(void);

// The next word, from hex, in a buffer of exactly its size. A secret is poisoned.
lk_span next_public(void);
lk_span next_secret(void);

// Exactly `length` bytes, which last until the case ends.
uint8_t *allocate(size_t length);
uint8_t *copy_of(lk_span bytes);

// Under Valgrind, a branch or an address that depends on poisoned bytes is an error.
void poison(const void *bytes, size_t length);

// Prints bytes that come from a secret, and lifts their poison. Fails if Valgrind finds none to lift.
void reveal(const uint8_t *bytes, size_t length);
void print_number(unsigned number);
