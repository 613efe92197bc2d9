// Wrappers that read the counter around each call into the sponge. The linker's --wrap sends here the calls
// from other files, and leaves those within sponge.c alone, so nothing counts twice. They are assembly so that
// all cost the same. A wrapped function takes at most four arguments and returns nothing.
  .syntax unified
  .thumb
  .text

  .macro wrap wrapper, function
  .global \wrapper
  .thumb_func
\wrapper:
  push {r4, r5, r6, lr}
  movw r4, #:lower16:board_counter
  movt r4, #:upper16:board_counter
  ldr r5, [r4]
  bl \function
  ldr r1, [r4]
  mov r0, r5
  pop {r4, r5, r6, lr}
  b sponge_meter_add
  .endm

  wrap wrapped_nothing, do_nothing
  .irp name, SPONGE_CALLS
  wrap __wrap_\name, __real_\name
  .endr
