#include "cortex-m4/runtime/host.h"

// From Arm's "Semihosting for AArch32 and AArch64".
enum { SYS_WRITE0 = 0x04, SYS_GET_CMDLINE = 0x15, SYS_EXIT = 0x18 };
enum { STOPPED_RUN_TIME_ERROR = 0x20023, STOPPED_APPLICATION_EXIT = 0x20026 };

static uint32_t semihost(uint32_t operation, uintptr_t argument) {
  register uint32_t r0 __asm__("r0") = operation;
  register uintptr_t r1 __asm__("r1") = argument;
  __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
  return r0;
}

void host_print(const char *text) {
  semihost(SYS_WRITE0, (uintptr_t)text);
}

void host_print_text(const char *label, const char *text) {
  host_print(label);
  host_print(": ");
  host_print(text);
  host_print("\n");
}

void host_print_number(const char *label, uint32_t number) {
  char digits[sizeof "4294967295"];
  char *first = digits + sizeof digits - 1;
  *first = '\0';
  do {
    *--first = (char)('0' + number % 10);
    number /= 10;
  } while (number > 0);
  host_print_text(label, first);
}

void host_print_bytes(const char *label, const uint8_t *bytes, size_t length) {
  static const char digits[] = "0123456789abcdef";
  host_print(label);
  host_print(": ");
  for (size_t i = 0; i < length; i++)
    host_print((char[]){digits[bytes[i] >> 4], digits[bytes[i] & 15], '\0'});
  host_print("\n");
}

bool host_read_arguments(char *text, size_t capacity) {
  text[0] = '\0';
  uintptr_t block[2] = {(uintptr_t)text, capacity};
  return semihost(SYS_GET_CMDLINE, (uintptr_t)block) == 0;
}

void host_exit(bool success) {
  for (;;) semihost(SYS_EXIT, success ? STOPPED_APPLICATION_EXIT : STOPPED_RUN_TIME_ERROR);
}

void require(bool condition, const char *failure) {
  if (condition) return;
  host_print_text("ERROR", failure);
  host_print("ERROR KEYS\n"); // pqm4's words, by which a capture with no figures is still recognised.
  host_exit(false);
}
