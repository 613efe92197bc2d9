// A KEM module as JavaScript sees it: fixed buffers, and functions that take a parameter set and a backend.
#include "lattice/kem.h"
#include "common/secret.h"

LK_EXPORT uint8_t public_key[LK_MAX_PUBLIC_KEY_BYTES + LK_SLACK];
LK_EXPORT uint8_t cipher_text[LK_MAX_CIPHERTEXT_BYTES + LK_SLACK];
LK_EXPORT lk_prepared prepared;

// Secret: JavaScript calls wipe() before it returns.
LK_EXPORT uint8_t secret_key[LK_MAX_SECRET_KEY_BYTES + LK_SLACK];
LK_EXPORT uint8_t randomness[LK_KEYGEN_SEED_BYTES];
LK_EXPORT uint8_t shared_secret[LK_SEED_BYTES];

LK_EXPORT void wipe(void) {
  lk_wipe(secret_key, sizeof secret_key);
  lk_wipe(randomness, sizeof randomness);
  lk_wipe(shared_secret, sizeof shared_secret);
}

LK_EXPORT void keygen(const lk_params *params, const lk_backend *backend) {
  lk_kem_keygen(&(lk_kem){params, backend}, public_key, secret_key, randomness);
}

LK_EXPORT lk_status encaps(const lk_params *params, const lk_backend *backend) {
  return lk_kem_encaps(&(lk_kem){params, backend}, cipher_text, shared_secret, public_key, randomness);
}

LK_EXPORT lk_status decaps(const lk_params *params, const lk_backend *backend) {
  return lk_kem_decaps(&(lk_kem){params, backend}, shared_secret, cipher_text, secret_key);
}

LK_EXPORT lk_status check_secret_key(const lk_params *params, const lk_backend *backend) {
  return lk_kem_check_secret_key(&(lk_kem){params, backend}, secret_key);
}

LK_EXPORT size_t prepared_bytes(const lk_params *params) {
  return lk_prepared_bytes(params);
}

LK_EXPORT lk_status prepare(const lk_params *params, const lk_backend *backend) {
  return lk_kem_prepare(&(lk_kem){params, backend}, &prepared, public_key);
}

LK_EXPORT lk_status encaps_prepared(const lk_params *params, const lk_backend *backend) {
  lk_kem_encaps_prepared(&(lk_kem){params, backend}, cipher_text, shared_secret, public_key, randomness,
                         &prepared);
  return LK_OK;
}

LK_EXPORT lk_status decaps_prepared(const lk_params *params, const lk_backend *backend) {
  return lk_kem_decaps_prepared(&(lk_kem){params, backend}, shared_secret, cipher_text, secret_key,
                                public_key, &prepared);
}
