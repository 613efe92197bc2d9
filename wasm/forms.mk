# The choices that a firmware has beyond those of sources.mk, which must be included first.

# Bit-interleaved permutations for 32-bit processors, in place of $(KECCAK) and $(ASCON).
KECCAK_32 = sponge/keccak/permute_32.c
ASCON_32 = sponge/ascon/permute_32.c

# Ascon for 32-bit processors without interleaving, in place of $(ASCON).
ASCON_SPLIT = sponge/ascon/permute_split.c sponge/words_64.c

# The low-stack form of a scheme's portable files: $(call LOW_STACK,$(call MLKEM,portable)).
LOW_STACK = $(filter-out lattice/pke.c lattice/expand.c sponge/batch_portable.c,$(1)) lattice/pke_low_stack.c

# Flags that shrink every buffer to one parameter set, by the set's name in C.
lk_mlkem_512.LIMITS = -DLK_MAX_RANK=2
lk_mlkem_768.LIMITS = -DLK_MAX_RANK=3
lk_mlkem_1024.LIMITS = -DLK_MAX_RANK=4
lk_rudraksh_poly32.LIMITS = -DLK_MAX_RANK=21 -DLK_MAX_DEGREE=32 -DLK_MAX_VECTOR=672
lk_rudraksh_poly64.LIMITS = -DLK_MAX_RANK=9 -DLK_MAX_DEGREE=64 -DLK_MAX_VECTOR=576
lk_rudraksh_poly128.LIMITS = -DLK_MAX_RANK=4 -DLK_MAX_DEGREE=128 -DLK_MAX_VECTOR=512
