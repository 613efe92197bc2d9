// One sponge for SHA-3, SHAKE and the Ascon hashes: start, absorb, pad, squeeze.
#pragma once

#include "sponge/permutation.h"

typedef struct {
  uint8_t rate;        // Bytes per block, a multiple of 8.
  uint8_t first_round; // Of the permutation between blocks. The one after the last input block is whole.
  uint8_t pad;         // The byte after the input.
  uint8_t pad_end;     // XORed into the last byte of the padded block.
  bool big_endian;     // How bytes form a word.
} lk_mode;

typedef struct {
  lk_mode mode;
  const uint64_t *start; // The words of the state before any input, or NULL for zeros.
} lk_hash;

// While absorbing, `position` is below the rate. While squeezing, the rate means that a permutation is due.
typedef struct {
  lk_state state;
  lk_mode mode;
  uint8_t position;
} lk_sponge;

void lk_sponge_start(lk_sponge *sponge, const lk_hash *hash);
void lk_sponge_absorb(lk_sponge *sponge, const uint8_t *input, size_t length);

// Ends the input. Call it once, before the first squeeze.
void lk_sponge_pad(lk_sponge *sponge);

// The output is one stream, however it is cut into calls.
void lk_sponge_squeeze(lk_sponge *sponge, uint8_t *output, size_t length);

// Reach any bytes of the state without moving the position.
void lk_sponge_xor(lk_sponge *sponge, size_t offset, const uint8_t *bytes, size_t length);
void lk_sponge_xor_byte(lk_sponge *sponge, size_t offset, uint8_t byte);
void lk_sponge_read(const lk_sponge *sponge, size_t offset, uint8_t *bytes, size_t length);

LK_INLINE unsigned lk_first_round(lk_mode mode) {
  return LK_FAMILY_VARIES ? mode.first_round : 0;
}

// The permutation between blocks.
LK_INLINE void lk_sponge_permute(lk_sponge *sponge) {
  lk_permute(&sponge->state, lk_first_round(sponge->mode), LK_ROUNDS);
}

// Turns eight bytes, loaded little-endian, into a state word, and back.
LK_INLINE uint64_t lk_mode_order(lk_mode mode, uint64_t word) {
  return LK_FAMILY_VARIES && mode.big_endian ? lk_swap_bytes(word) : word;
}
