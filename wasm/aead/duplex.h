// The Ascon mode of authenticated encryption (SP 800-232, section 4), over either permutation.
//
// Call start, absorb for the associated data, end_data, encrypt or decrypt, and finish. Data may come in
// pieces of any size.
#pragma once

#include "sponge/sponge.h"

#define LK_MAX_KEY_BYTES 64 // Also the longest nonce and tag.

// Takes every whole block that starts from `text` up to `last`, in place, and returns the end of them.
typedef uint8_t *lk_block_loop(lk_state *state, uint8_t *text, const uint8_t *last);

// Made by LK_DEFINE_CIPHER, in blocks.h.
typedef struct {
  lk_mode mode;
  lk_block_loop *encrypt, *decrypt;
  uint64_t iv; // The first word of the state.
  uint8_t key_length;
  uint8_t separator; // XORed into the state's last byte after the associated data.
  // Whether the tag's length is byte 3 of the IV and moves the tag. Otherwise a short tag is a prefix.
  bool binds_tag_length;
} lk_cipher;

typedef struct {
  lk_sponge sponge;
  const lk_cipher *cipher;
  uint8_t key[LK_MAX_KEY_BYTES];
  uint8_t tag_length;
  bool has_data;
} lk_duplex;

// The nonce and the tag are at most as long as the key.
void lk_duplex_start(lk_duplex *duplex, const lk_cipher *cipher, const uint8_t *key, lk_span nonce,
                     size_t tag_length);
void lk_duplex_absorb(lk_duplex *duplex, const uint8_t *data, size_t length);
void lk_duplex_end_data(lk_duplex *duplex);

// In place. The caller must hold back decrypted text until the tag is verified.
void lk_duplex_crypt(lk_duplex *duplex, uint8_t *text, size_t length, bool decrypting);

// Either of these ends the message and wipes the duplex.
void lk_duplex_finish(lk_duplex *duplex, uint8_t *tag);
bool lk_duplex_verify(lk_duplex *duplex, const uint8_t *tag);
