#include "sponge/sponge.h"

void lk_sponge_start(lk_sponge *sponge, const lk_hash *hash) {
  *sponge = (lk_sponge){.mode = hash->mode};
  if (!LK_FAMILY_VARIES || !hash->start) return;
  for (size_t i = 0; i < LK_STATE_WORDS; i++) lk_state_xor(&sponge->state, i, hash->start[i]);
}

void lk_sponge_xor_byte(lk_sponge *sponge, size_t offset, uint8_t byte) {
  size_t place = LK_FAMILY_VARIES && sponge->mode.big_endian ? 7 - offset % 8 : offset % 8;
  lk_state_xor(&sponge->state, offset / 8, (uint64_t)byte << (8 * place));
}

void lk_sponge_xor(lk_sponge *sponge, size_t offset, const uint8_t *bytes, size_t length) {
  const lk_mode mode = sponge->mode;
  for (; length > 0 && offset % 8 != 0; length--) lk_sponge_xor_byte(sponge, offset++, *bytes++);
  size_t index = offset / 8;
  for (; length >= 8; length -= 8, bytes += 8) {
    lk_state_xor(&sponge->state, index++, lk_mode_order(mode, lk_load64(bytes)));
  }
  if (length == 0) return;
  uint64_t rest = 0;
  while (length > 0) rest = rest << 8 | bytes[--length];
  lk_state_xor(&sponge->state, index, lk_mode_order(mode, rest));
}

void lk_sponge_read(const lk_sponge *sponge, size_t offset, uint8_t *bytes, size_t length) {
  const lk_mode mode = sponge->mode;
  size_t index = offset / 8;
  for (size_t skip = offset % 8; length > 0; skip = 0) {
    uint64_t word = lk_mode_order(mode, lk_state_read(&sponge->state, index++));
    size_t count = lk_min(8 - skip, length);
    if (count == 8) {
      lk_store64(bytes, word);
    } else {
      word >>= 8 * skip;
      for (size_t i = 0; i < count; i++, word >>= 8) bytes[i] = (uint8_t)word;
    }
    bytes += count;
    length -= count;
  }
}

// Absorbs whole blocks from position 0, and returns the bytes used. Ascon's state stays in registers here.
static size_t absorb_blocks(lk_sponge *restrict sponge, const uint8_t *restrict input, size_t length) {
  const lk_mode mode = sponge->mode;
  const size_t rate = LK_HASH_RATE(mode.rate);
  size_t used = 0;
  for (; length - used >= rate; used += rate) {
    for (size_t i = 0; i < rate / 8; i++) {
      lk_state_xor(&sponge->state, i, lk_mode_order(mode, lk_load64(input + used + 8 * i)));
    }
    lk_sponge_permute(sponge);
  }
  return used;
}

void lk_sponge_absorb(lk_sponge *sponge, const uint8_t *input, size_t length) {
  const size_t rate = sponge->mode.rate;
  const size_t hash_rate = LK_HASH_RATE(rate);
  while (length > 0) {
    size_t count = lk_min(rate - sponge->position, length);
    // A cipher's associated data may come at another rate than the one absorb_blocks() is compiled for.
    if (count == rate && rate == hash_rate) {
      count = absorb_blocks(sponge, input, length);
    } else {
      lk_sponge_xor(sponge, sponge->position, input, count);
      sponge->position += (uint8_t)count;
      if (sponge->position == rate) {
        lk_sponge_permute(sponge);
        sponge->position = 0;
      }
    }
    input += count;
    length -= count;
  }
}

void lk_sponge_pad(lk_sponge *sponge) {
  const lk_mode mode = sponge->mode;
  lk_sponge_xor_byte(sponge, sponge->position, mode.pad);
  if (mode.pad_end) lk_sponge_xor_byte(sponge, mode.rate - 1U, mode.pad_end);
  // The whole permutation is due. Run now the rounds that the reduced one lacks, and every squeeze is alike.
  if (LK_FAMILY_VARIES && mode.first_round > 0) lk_permute(&sponge->state, 0, mode.first_round);
  sponge->position = mode.rate;
}

// Ascon's block is one word, so the bookkeeping for longer ones would add a tenth to its permutation.
LK_INLINE void squeeze_words(lk_sponge *sponge, uint8_t *output, size_t length) {
  const lk_mode mode = sponge->mode;
  size_t position = sponge->position;
  for (const uint8_t *end = output + length; output < end;) {
    if (position == 8) {
      lk_permute(&sponge->state, lk_first_round(mode), LK_ROUNDS);
      position = 0;
    }
    const uint64_t word = lk_mode_order(mode, lk_state_read(&sponge->state, 0));
    if (position == 0 && end - output >= 8) {
      lk_store64(output, word);
      output += 8;
      position = 8;
    } else {
      *output++ = (uint8_t)(word >> (8 * position++));
    }
  }
  sponge->position = (uint8_t)position;
}

void lk_sponge_squeeze(lk_sponge *sponge, uint8_t *output, size_t length) {
  if (LK_HASH_RATE(0) == 8) { // Only a family with one rate knows it without being told.
    squeeze_words(sponge, output, length);
    return;
  }
  const size_t rate = sponge->mode.rate;
  while (length > 0) {
    if (sponge->position == rate) {
      lk_sponge_permute(sponge);
      sponge->position = 0;
    }
    size_t count = lk_min(rate - sponge->position, length);
    lk_sponge_read(sponge, sponge->position, output, count);
    sponge->position += (uint8_t)count;
    output += count;
    length -= count;
  }
}
