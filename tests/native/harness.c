// Reads cases from standard input, each a library's path and then its driver's arguments, and prints a line
// for each. One process serves all libraries, because Valgrind is slow to start.
#include "harness.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *library;
static void *allocations[64];
static size_t allocation_count;

static void require(bool condition, const char *message) {
  if (condition) return;
  fprintf(stderr, "harness: %s\n", message);
  exit(2);
}

static const char *next_word(void) {
  static char word[8192];
  return scanf("%8191s", word) == 1 ? word : NULL;
}

static void *find(const char *name) {
  void *symbol = dlsym(library, name);
  require(symbol, name);
  return symbol;
}

const void *next_symbol(void) {
  return find(next_word());
}

size_t next_number(void) {
  return strtoul(next_word(), NULL, 10);
}

uint8_t *allocate(size_t length) {
  require(allocation_count < sizeof allocations / sizeof *allocations, "too many buffers");
  return allocations[allocation_count++] = malloc(length);
}

uint8_t *copy_of(lk_span bytes) {
  return memcpy(allocate(bytes.length), bytes.bytes, bytes.length);
}

// The word starts with "x", so that it is never empty.
lk_span next_public(void) {
  const char *hex = next_word() + 1;
  const size_t length = strlen(hex) / 2;
  uint8_t *bytes = allocate(length);
  for (size_t i = 0; i < length; i++)
    bytes[i] = (uint8_t)strtoul((char[]){hex[2 * i], hex[2 * i + 1], 0}, NULL, 16);
  return (lk_span){bytes, length};
}

lk_span next_secret(void) {
  const lk_span secret = next_public();
  poison(secret.bytes, secret.length);
  return secret;
}

void poison(const void *bytes, size_t length) {
  (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, length);
}

void reveal(const uint8_t *bytes, size_t length) {
  uint8_t poisoned_bits = 0;
  if (length > 0 && VALGRIND_GET_VBITS(bytes, &poisoned_bits, 1) == 1)
    require(poisoned_bits, "the poison did not reach an output");
  LK_DECLASSIFY(bytes, length);
  printf(" x");
  for (size_t i = 0; i < length; i++) {
    putchar("0123456789abcdef"[bytes[i] >> 4]);
    putchar("0123456789abcdef"[bytes[i] & 15]);
  }
}

void print_number(unsigned number) {
  printf(" %u", number);
}

int main(void) {
  for (const char *path; (path = next_word());) {
    library = dlopen(path, RTLD_NOW);
    require(library, dlerror());
    ((void (*)(void))find("drive"))();
    putchar('\n');
    while (allocation_count > 0) free(allocations[--allocation_count]);
  }
}
