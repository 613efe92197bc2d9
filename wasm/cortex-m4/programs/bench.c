// Counts, peak stack and code size, of the code exactly as a firmware would link it.
#include "cortex-m4/boards/board.h"
#include "cortex-m4/programs/subject.h"
#include "cortex-m4/runtime/host.h"
#include "cortex-m4/runtime/measure.h"

extern const uint8_t kem_start[], kem_end[];

static void print_count(const char *name, measured *operation) {
  const uint32_t count = measure_count(operation);
  if (count > 0) print_figure(name, board_unit, count); // An emulator's DWT stands still.
}

static void print_stack(const char *name, measured *operation) {
  print_figure(name, "stack usage", measure_stack(operation));
}

int main(void) {
  check_subject();
  // No path depends on a secret, and the public ones all reach the same depth, so one exchange has the peak.
  print_stack("keypair", keygen);
  print_stack("encaps", encaps);
  print_stack("decaps", decaps);
  print_figure(".total", "bytes", (uint32_t)((uintptr_t)kem_end - (uintptr_t)kem_start));
  host_print("#\n");
  for_each_operation(print_count);
  return 0;
}
