// Forced in front of every file of an instrumented KEM module.
#pragma once

// The linker could wrap this too, but then it would no longer be inlined where the shipped modules inline it.
#define lk_permute probe_permute

#include "lattice/transform.h"

// Weak, so that its own file cannot inline it before the linker has wrapped it.
__attribute__((weak)) __typeof__(lk_digest) lk_digest; // NOLINT(readability-redundant-declaration)

// The hash that the scheme gives each role.
LK_INLINE lk_backend probe_cast(const lk_backend *backend) {
  return (lk_backend){
      .h = LK_ROLE(backend, h),
      .g = LK_ROLE(backend, g),
      .j = LK_ROLE(backend, j),
      .prf = LK_ROLE(backend, prf),
      .xof = LK_ROLE(backend, xof),
  };
}

// From here on a role is taken at its word, so that Rudraksh's five can be told apart. See probe_tag().
#undef LK_ROLE
#define LK_ROLE(backend, role) ((backend)->role)
