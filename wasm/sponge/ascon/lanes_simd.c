// Three Ascon states: two in vectors and one in scalar registers, so that both kinds of unit are busy.
#include "sponge/ascon/round.h"
#include "sponge/lanes.h"

typedef uint64_t word_pair __attribute__((vector_size(16)));

LK_DEFINE_ASCON_ROUND(pair_round, word_pair)

#define TWO_ROUNDS(i) LK_ASCON_CONSTANT(i), LK_ASCON_CONSTANT((i) + 1)
static const uint64_t round_constants[LK_ROUNDS] = {
    TWO_ROUNDS(0), TWO_ROUNDS(2), TWO_ROUNDS(4), TWO_ROUNDS(6), TWO_ROUNDS(8), TWO_ROUNDS(10),
};

// Swizzle indices that turn a block into a word, or a word into a block, in the low half of a vector.
static uint64_t byte_order(const lk_lane *lane) {
  return lane->sponge.mode.big_endian ? 0x0001020304050607 : 0x0706050403020100;
}

// The same for input. A squeezing lane gets indices out of range, which give zeros.
static uint64_t input_order(const lk_lane *lane) {
  return lane->absorbing ? byte_order(lane) : 0x4040404040404040;
}

#define HIGH_HALF 0x0808080808080808

// Absorbing and squeezing are the same steps: XOR a block or zeros in, permute, and write x0 over the block.
void lk_lanes_run(lk_lanes *lanes, unsigned first_round) {
  lk_lane *a = &lanes->lane[0];
  lk_lane *b = &lanes->lane[1];
  lk_lane *c = &lanes->lane[2];
  const v128_t pair_input = wasm_u64x2_make(input_order(a), input_order(b) + HIGH_HALF);
  const v128_t pair_output = wasm_u64x2_make(byte_order(a), byte_order(b) + HIGH_HALF);
  const v128_t lone_input = wasm_u64x2_splat(input_order(c));
  const v128_t lone_output = wasm_u64x2_splat(byte_order(c));
  size_t length = SIZE_MAX;
  for (lk_lane *lane = a; lane <= c; lane++) length = lk_min(length, (size_t)(lane->end - lane->cursor));

  word_pair pair[5];
  uint64_t lone[5];
  LK_UNROLL
  for (unsigned i = 0; i < 5; i++) {
    pair[i] = (word_pair){a->sponge.state.words[i], b->sponge.state.words[i]};
    lone[i] = c->sponge.state.words[i];
  }
  pair[2] = ~pair[2];
  lone[2] = ~lone[2];

  size_t done = 0;
  do {
    v128_t blocks = wasm_v128_load64_lane(b->cursor + done, wasm_v128_load64_zero(a->cursor + done), 1);
    pair[0] ^= (word_pair)wasm_i8x16_swizzle(blocks, pair_input);
    lone[0] ^=
        wasm_u64x2_extract_lane(wasm_i8x16_swizzle(wasm_v128_load64_zero(c->cursor + done), lone_input), 0);
    const uint64_t *constant = round_constants + first_round;
    do {
      pair_round(pair, (word_pair)wasm_u64x2_splat(*constant));
      lk_ascon_round(lone, *constant);
    } while (++constant != round_constants + LK_ROUNDS);
    blocks = wasm_i8x16_swizzle((v128_t)pair[0], pair_output);
    wasm_v128_store64_lane(a->cursor + done, blocks, 0);
    wasm_v128_store64_lane(b->cursor + done, blocks, 1);
    wasm_v128_store64_lane(c->cursor + done, wasm_i8x16_swizzle(wasm_u64x2_splat(lone[0]), lone_output), 0);
    done += 8;
  } while (done < length);

  pair[2] = ~pair[2];
  lone[2] = ~lone[2];
  LK_UNROLL
  for (unsigned i = 0; i < 5; i++) {
    a->sponge.state.words[i] = pair[i][0];
    b->sponge.state.words[i] = pair[i][1];
    c->sponge.state.words[i] = lone[i];
  }
  for (lk_lane *lane = a; lane <= c; lane++) lane->cursor += done;
}
