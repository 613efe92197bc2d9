// A cipher module as JavaScript sees it. One call from JavaScript takes a message from start to tag.
#include "aead/duplex.h"
#include "common/secret.h"
#include "exports/window.h"

LK_EXPORT uint8_t window[LK_WINDOW_BYTES];
static lk_duplex duplex;

// Wipes the duplex and as much of the window as was used.
LK_EXPORT void wipe(size_t length) {
  lk_wipe(window, lk_min(length, sizeof window));
  lk_wipe(&duplex, sizeof duplex);
}

// The window holds key || nonce.
LK_EXPORT void start(const lk_cipher *cipher, size_t nonce_length, size_t tag_length) {
  lk_duplex_start(&duplex, cipher, window, (lk_span){window + cipher->key_length, nonce_length}, tag_length);
}

LK_EXPORT void absorb(size_t length) {
  lk_duplex_absorb(&duplex, window, length);
}

LK_EXPORT void end_data(void) {
  lk_duplex_end_data(&duplex);
}

LK_EXPORT void encrypt(size_t length) {
  lk_duplex_crypt(&duplex, window, length, false);
}

LK_EXPORT void decrypt(size_t length) {
  lk_duplex_crypt(&duplex, window, length, true);
}

LK_EXPORT void finish(void) {
  lk_duplex_finish(&duplex, window);
}

LK_EXPORT bool verify(void) {
  return lk_duplex_verify(&duplex, window);
}
