#include "cortex-m4/runtime/sponge_meter.h"
#include "cortex-m4/boards/board.h"

static uint32_t calls, hashing;

// do_nothing in the same wrapper as the sponge's functions.
void wrapped_nothing(void);

// Each wrapper ends here, with the counter's readings around its call.
void sponge_meter_add(uint32_t before, uint32_t after) {
  calls++;
  hashing += board_elapsed(before, after);
}

static metered measure_with_meter(measured *function) {
  calls = hashing = 0;
  const uint32_t total = measure_count(function);
  return (metered){total, hashing};
}

metered measure_hashing(measured *function) {
  const metered each_call = measure_with_meter(wrapped_nothing);
  const metered all = measure_with_meter(function);
  return (metered){all.total - calls * each_call.total, all.hashing - calls * each_call.hashing};
}
