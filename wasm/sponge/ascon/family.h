// Ascon-p (SP 800-232, section 3). See ../keccak/family.h for what each name means.
#pragma once

#define LK_STATE_WORDS 5
#define LK_ROUNDS 12
#define LK_FAMILY_VARIES 1
#define LK_HASH_RATE(rate) ((void)(rate), (size_t)8)

// Two in a vector and one in scalar registers. More lanes would idle while H(ek), G and the noise run in
// turn.
#define LK_LANES 3
#define LK_LANE_SCRATCH 1
