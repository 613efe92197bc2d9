// A device's side of an exchange with another implementation. Its arguments are a seed, coins, the peer's
// public key, and a ciphertext for the key of that seed, in hexadecimal with a space between them.
#include "cortex-m4/programs/subject.h"
#include "cortex-m4/runtime/host.h"

static char arguments[2 * sizeof(kem_buffers)];

static unsigned digit_value(char digit) {
  if (digit >= '0' && digit <= '9') return (unsigned)(digit - '0');
  require(digit >= 'a' && digit <= 'f', "an argument is too short, or not lower-case hexadecimal");
  return (unsigned)(digit - 'a' + 10);
}

// Returns where the next argument starts.
static const char *read_bytes(const char *text, uint8_t *bytes, size_t length) {
  for (size_t i = 0; i < length; i++, text += 2) {
    const unsigned high = digit_value(text[0]);
    bytes[i] = (uint8_t)(high << 4 | digit_value(text[1]));
  }
  require(*text == ' ' || *text == '\0', "an argument is too long");
  return *text ? text + 1 : text;
}

int main(void) {
  const lk_params *params = subject.kem.params;
  check_subject();
  require(host_read_arguments(arguments, sizeof arguments), "the arguments are too long");

  const char *rest = read_bytes(arguments, buffers.seed, sizeof buffers.seed);
  keygen();
  host_print_bytes("public key", buffers.ek, lk_public_key_bytes(params));

  rest = read_bytes(rest, buffers.coins, sizeof buffers.coins);
  rest = read_bytes(rest, buffers.ek, lk_public_key_bytes(params));
  encaps();
  require(buffers.status == LK_OK, "the peer's public key was refused");
  host_print_bytes("ciphertext", buffers.c, lk_ciphertext_bytes(params));
  host_print_bytes("sent", buffers.sent, sizeof buffers.sent);

  read_bytes(rest, buffers.c, lk_ciphertext_bytes(params));
  decaps();
  require(buffers.status == LK_OK, "the secret key was refused");
  host_print_bytes("received", buffers.received, sizeof buffers.received);
  return 0;
}
