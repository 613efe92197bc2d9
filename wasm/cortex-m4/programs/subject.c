// The output is pqm4's, with the lines that lightkem's importer adds to it for names.
#include "cortex-m4/programs/subject.h"
#include "cortex-m4/runtime/host.h"

#define EXCHANGES 10

kem_buffers buffers;

void keygen(void) {
  lk_kem_keygen(&subject.kem, buffers.ek, buffers.dk, buffers.seed);
}

void encaps(void) {
  buffers.status = lk_kem_encaps(&subject.kem, buffers.c, buffers.sent, buffers.ek, buffers.coins);
}

void decaps(void) {
  buffers.status = lk_kem_decaps(&subject.kem, buffers.received, buffers.c, buffers.dk);
}

// Not lk_differ, which is among the things checked.
static bool equal(const uint8_t *a, const uint8_t *b, size_t length) {
  for (size_t i = 0; i < length; i++) {
    if (a[i] != b[i]) return false;
  }
  return true;
}

static bool received(const uint8_t *secret) {
  return buffers.status == LK_OK && equal(buffers.received, secret, LK_SEED_BYTES);
}

static bool rejected(void) {
  return buffers.status == LK_OK && !received(buffers.sent);
}

static void check_known_answers(const lk_params *params) {
  lk_copy(buffers.seed, subject.seed, sizeof buffers.seed);
  lk_copy(buffers.coins, subject.coins, sizeof buffers.coins);
  keygen();
  require(equal(buffers.ek, subject.ek, lk_public_key_bytes(params)), "the public key is not the known one");
  require(equal(buffers.dk, subject.dk, lk_secret_key_bytes(params)), "the secret key is not the known one");
  encaps();
  require(equal(buffers.c, subject.c, lk_ciphertext_bytes(params)), "the ciphertext is not the known one");
  require(equal(buffers.sent, subject.secret, LK_SEED_BYTES), "the shared secret is not the known one");
  decaps();
  require(received(subject.secret), "the round trip gave another secret");
}

// The lowest bit of a coefficient is too little to change the message, so only the comparison catches it.
static void decaps_with_flipped_bit(size_t offset) {
  buffers.c[offset] ^= 1;
  decaps();
  buffers.c[offset] ^= 1;
}

static void check_rejections(const lk_params *params) {
  decaps_with_flipped_bit(0);
  require(received(subject.rejected_secret), "a changed u did not give the known rejection");
  decaps_with_flipped_bit(params->rank * lk_poly_bytes(params, params->du));
  require(rejected(), "a changed v was accepted");

  buffers.seed[LK_SEED_BYTES - 1] ^= 1;
  keygen();
  decaps();
  require(rejected(), "a wrong key gave the shared secret");
}

void check_subject(void) {
  host_print_text("compiler", "arm-none-eabi-gcc " __VERSION__);
  host_print_text("scheme", subject.name);
  host_print_text("implementation", implementation);
  host_print_text("hash", subject.hash);
  check_known_answers(subject.kem.params);
  check_rejections(subject.kem.params);
  host_print("OK KEYS\n");
}

// Marsaglia's xorshift, so that every run has the same inputs. Never make real keys like this.
static void fill(uint8_t *bytes, size_t length, uint32_t *state) {
  for (size_t i = 0; i < length; i++) {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    bytes[i] = (uint8_t)*state;
  }
}

void for_each_operation(void (*measure)(const char *name, void (*operation)(void))) {
  uint32_t state = 203;
  for (unsigned i = 0; i < EXCHANGES; i++) {
    fill(buffers.seed, sizeof buffers.seed, &state);
    fill(buffers.coins, sizeof buffers.coins, &state);
    measure("keypair", keygen);
    measure("encaps", encaps);
    require(buffers.status == LK_OK, "a public key was refused");
    measure("decaps", decaps);
    require(received(buffers.sent), "a round trip gave another secret");
    host_print("OK KEYS\n");
  }
}

void print_figure(const char *operation, const char *kind, uint32_t figure) {
  host_print(operation);
  host_print(" ");
  host_print_number(kind, figure);
}
