// Arguments: hash, input, output length, piece length.
#include "harness.h"
#include "sponge/sponge.h"

void drive(void) {
  const lk_hash *hash = next_symbol();
  const lk_span input = next_secret();
  const size_t length = next_number();
  const size_t piece = next_number();
  uint8_t *output = allocate(length);

  lk_sponge sponge;
  lk_sponge_start(&sponge, hash);
  poison(&sponge.state, sizeof sponge.state); // So that the hash of no input counts as secret too.
  for (size_t done = 0; done < input.length; done += piece)
    lk_sponge_absorb(&sponge, input.bytes + done, lk_min(piece, input.length - done));
  lk_sponge_pad(&sponge);
  for (size_t done = 0; done < length; done += piece)
    lk_sponge_squeeze(&sponge, output + done, lk_min(piece, length - done));
  reveal(output, length);
}
