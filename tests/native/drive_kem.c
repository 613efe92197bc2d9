// Arguments: parameters, backend, seed, message. Runs every operation, and every refusal.
#include "harness.h"
#include "lattice/kem.h"

typedef struct {
  lk_kem kem;
  uint8_t *ek, *dk, *c, *secret;
  lk_prepared *prepared;
} exchange;

static void generate(const exchange *x, const uint8_t *seed) {
  const lk_params *params = x->kem.params;
  lk_kem_keygen(&x->kem, x->ek, x->dk, seed);
  reveal(x->ek, lk_public_key_bytes(params));
  reveal(x->dk, lk_secret_key_bytes(params));
  poison(x->dk, lk_vector_bytes(params));                                     // s
  poison(x->dk + lk_secret_key_bytes(params) - LK_SEED_BYTES, LK_SEED_BYTES); // z
}

static void encapsulate(const exchange *x, const uint8_t *coins) {
  const size_t c_bytes = lk_ciphertext_bytes(x->kem.params);
  print_number(lk_kem_encaps(&x->kem, x->c, x->secret, x->ek, coins));
  reveal(x->c, c_bytes);
  reveal(x->secret, LK_SEED_BYTES);
  print_number(lk_kem_prepare(&x->kem, x->prepared, x->ek));
  lk_kem_encaps_prepared(&x->kem, x->c, x->secret, x->ek, coins, x->prepared);
  reveal(x->c, c_bytes);
  reveal(x->secret, LK_SEED_BYTES);
}

static void print_outcome(const exchange *x, lk_status status) {
  print_number(status);
  if (status == LK_OK) reveal(x->secret, LK_SEED_BYTES);
}

static void decapsulate(const exchange *x) {
  print_outcome(x, lk_kem_decaps(&x->kem, x->secret, x->c, x->dk));
  print_outcome(x, lk_kem_decaps_prepared(&x->kem, x->secret, x->c, x->dk, x->ek, x->prepared));
  print_number(lk_kem_check_secret_key(&x->kem, x->dk));
}

void drive(void) {
  const lk_params *params = next_symbol();
  const exchange x = {
      .kem = {params, next_symbol()},
      .ek = allocate(lk_public_key_bytes(params)),
      .dk = allocate(lk_secret_key_bytes(params)),
      .c = allocate(lk_ciphertext_bytes(params)),
      .secret = allocate(LK_SEED_BYTES),
      .prepared = (lk_prepared *)allocate(lk_prepared_bytes(params)),
  };
  generate(&x, next_secret().bytes);
  const uint8_t *coins = next_secret().bytes;
  encapsulate(&x, coins);
  decapsulate(&x);
  x.c[0] ^= 1;
  decapsulate(&x);
  x.dk[lk_secret_key_bytes(params) - LK_SEED_BYTES - 1] ^= 1; // In H(ek).
  decapsulate(&x);
  x.ek[0] = x.ek[1] = 0xff;
  print_outcome(&x, lk_kem_encaps(&x.kem, x.c, x.secret, x.ek, coins));
  print_outcome(&x, lk_kem_decaps_prepared(&x.kem, x.secret, x.c, x.dk, x.ek, x.prepared));
}
