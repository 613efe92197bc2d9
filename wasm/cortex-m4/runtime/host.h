// Talking to the debugger or the emulator, by semihosting.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void host_print(const char *text);

// Each prints a line: "label: value".
void host_print_text(const char *label, const char *text);
void host_print_number(const char *label, uint32_t number);
void host_print_bytes(const char *label, const uint8_t *bytes, size_t length);

// The program's arguments as one string. False if they do not fit.
bool host_read_arguments(char *text, size_t capacity);

_Noreturn void host_exit(bool success);

// Unless the condition holds, prints "ERROR" and the failure, and exits.
void require(bool condition, const char *failure);
