// Two Keccak states, one in each half of 25 vectors.
#include "sponge/lanes.h"

typedef uint64_t keccak_word __attribute__((vector_size(16)));

// 25 lanes do not fit 16 registers. Passing them through memory in a fixed order is 12% faster than leaving
// the engine to spill them.
typedef volatile keccak_word keccak_cell;

#define COMPLEMENTED 0U // Vectors have AND-NOT.

#include "sponge/keccak/round.h"

static const uint64_t round_constants[LK_ROUNDS] = {LK_KECCAK_ROUND_CONSTANTS(UINT64_C)};

// Returns with the result in `from`, since the number of rounds is even.
__attribute__((noinline)) static void permute_pair(keccak_cell *from, keccak_cell *to) {
  keccak_word parity[5];
  column_parities(parity, from);
  for (unsigned round = 0; round < LK_ROUNDS; round++) {
    keccak_round(to, from, parity, (keccak_word)wasm_v128_load64_splat(&round_constants[round]));
    keccak_cell *spent = from;
    from = to;
    to = spent;
  }
}

static void permute_both(uint64_t *a, uint64_t *b, v128_t *pair) {
  LK_UNROLL
  for (unsigned i = 0; i < 24; i += 2) {
    v128_t of_a = wasm_v128_load(a + i);
    v128_t of_b = wasm_v128_load(b + i);
    pair[i] = wasm_i64x2_shuffle(of_a, of_b, 0, 2);
    pair[i + 1] = wasm_i64x2_shuffle(of_a, of_b, 1, 3);
  }
  pair[24] = wasm_u64x2_make(a[24], b[24]);
  permute_pair((keccak_cell *)pair, (keccak_cell *)pair + LK_STATE_WORDS);
  LK_UNROLL
  for (unsigned i = 0; i < 24; i += 2) {
    v128_t even = pair[i];
    v128_t odd = pair[i + 1];
    wasm_v128_store(a + i, wasm_i64x2_shuffle(even, odd, 0, 2));
    wasm_v128_store(b + i, wasm_i64x2_shuffle(even, odd, 1, 3));
  }
  a[24] = wasm_u64x2_extract_lane(pair[24], 0);
  b[24] = wasm_u64x2_extract_lane(pair[24], 1);
}

static void absorb_block(lk_lane *lane) {
  uint8_t *state = (uint8_t *)lane->sponge.state.words;
  const uint8_t *block = lane->cursor;
  const size_t rate = lane->sponge.mode.rate;
  size_t i = 0;
  for (; i + 16 <= rate; i += 16) {
    wasm_v128_store(state + i, wasm_v128_xor(wasm_v128_load(state + i), wasm_v128_load(block + i)));
  }
  if (i < rate) lk_store64(state + i, lk_load64(state + i) ^ lk_load64(block + i));
}

// May write 8 bytes past the block.
static void squeeze_block(lk_lane *lane) {
  const uint8_t *state = (const uint8_t *)lane->sponge.state.words;
  uint8_t *block = lane->cursor;
  const size_t rate = lane->sponge.mode.rate;
  for (size_t i = 0; i < rate; i += 16) wasm_v128_store(block + i, wasm_v128_load(state + i));
}

void lk_lanes_run(lk_lanes *lanes, unsigned first_round) {
  (void)first_round;
  for (bool ended = false; !ended;) {
    for (lk_lane *lane = lanes->lane; lane < lanes->lane + LK_LANES; lane++) {
      if (lane->absorbing) absorb_block(lane);
    }
    permute_both(lanes->lane[0].sponge.state.words, lanes->lane[1].sponge.state.words, lanes->scratch);
    for (lk_lane *lane = lanes->lane; lane < lanes->lane + LK_LANES; lane++) {
      if (!lane->absorbing) squeeze_block(lane);
      lane->cursor += lane->sponge.mode.rate;
      ended |= lane->cursor >= lane->end;
    }
  }
}
