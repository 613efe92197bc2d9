// The share of each operation that goes to hashing.
#include "cortex-m4/boards/board.h"
#include "cortex-m4/programs/subject.h"
#include "cortex-m4/runtime/host.h"
#include "cortex-m4/runtime/sponge_meter.h"

static void print_share(const char *name, measured *operation) {
  const metered counts = measure_hashing(operation);
  if (counts.total == 0) return; // An emulator's DWT stands still.
  print_figure(name, board_unit, counts.total);
  host_print(name);
  print_figure(" hash", board_unit, counts.hashing);
}

int main(void) {
  check_subject();
  for_each_operation(print_share);
  return 0;
}
