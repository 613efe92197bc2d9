// The KEM that an image holds, and the steps that its programs share.
#pragma once

#include "lattice/kem.h"

// `npm run board` writes one of these for each KEM, with the answers that the wasm gives.
typedef struct {
  const char *name, *hash;
  lk_kem kem;
  const uint8_t *seed, *coins, *ek, *dk, *c, *secret;
  const uint8_t *rejected_secret; // For `c` with its first bit flipped.
} kem_subject;

extern const kem_subject subject;

// The form and the permutation, such as "speed-bi32".
extern const char implementation[];

// The inputs and outputs of the operations. They are the caller's, so they do not count as stack.
typedef struct {
  uint8_t seed[LK_KEYGEN_SEED_BYTES], coins[LK_SEED_BYTES];
  uint8_t ek[LK_MAX_PUBLIC_KEY_BYTES], dk[LK_MAX_SECRET_KEY_BYTES], c[LK_MAX_CIPHERTEXT_BYTES];
  uint8_t sent[LK_SEED_BYTES], received[LK_SEED_BYTES];
  lk_status status;
} kem_buffers;

extern kem_buffers buffers;

void keygen(void);
void encaps(void);
void decaps(void);

// Names the KEM, and exits with an error unless it gives every right answer.
void check_subject(void);

// Calls `measure` for each operation of ten exchanges, and checks each exchange.
void for_each_operation(void (*measure)(const char *name, void (*operation)(void)));

// Prints "operation kind: figure".
void print_figure(const char *operation, const char *kind, uint32_t figure);
