// Arguments: cipher, key, nonce, associated data, plaintext, tag length, piece length.
#include "aead/duplex.h"
#include "harness.h"

typedef struct {
  const lk_cipher *cipher;
  lk_span key, nonce, aad, plaintext;
  size_t tag_length, piece;
} message;

// Takes the message up to its tag.
static void run(lk_duplex *duplex, const message *m, uint8_t *text, bool decrypting) {
  lk_duplex_start(duplex, m->cipher, m->key.bytes, m->nonce, m->tag_length);
  for (size_t done = 0; done < m->aad.length; done += m->piece)
    lk_duplex_absorb(duplex, m->aad.bytes + done, lk_min(m->piece, m->aad.length - done));
  lk_duplex_end_data(duplex);
  for (size_t done = 0; done < m->plaintext.length; done += m->piece)
    lk_duplex_crypt(duplex, text + done, lk_min(m->piece, m->plaintext.length - done), decrypting);
}

void drive(void) {
  message m;
  m.cipher = next_symbol();
  m.key = next_secret();
  m.nonce = next_secret();
  m.aad = next_secret();
  m.plaintext = next_secret();
  m.tag_length = next_number();
  m.piece = next_number();

  lk_duplex duplex;
  uint8_t *ciphertext = copy_of(m.plaintext);
  uint8_t *tag = allocate(m.tag_length);
  run(&duplex, &m, ciphertext, false);
  lk_duplex_finish(&duplex, tag);
  reveal(ciphertext, m.plaintext.length);
  reveal(tag, m.tag_length);

  for (int attempt = 0; attempt < 2; attempt++) { // The second with a wrong tag.
    uint8_t *text = copy_of((lk_span){ciphertext, m.plaintext.length});
    run(&duplex, &m, text, true);
    const bool authentic = lk_duplex_verify(&duplex, tag);
    print_number(authentic);
    if (authentic) reveal(text, m.plaintext.length);
    tag[m.tag_length - 1] ^= 1;
  }
}
