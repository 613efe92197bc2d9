#!/usr/bin/env bash
# Checks the C with clang-format and clang-tidy. With --fix, reformats it instead.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh
use_emscripten
use_clang_tools

sources() { git ls-files --cached --others --exclude-standard '*.c' '*.h'; }

if [ "${1:-}" = --fix ]; then
  sources | xargs clang-format -i
else
  sources | xargs clang-format --dry-run --Werror
  for folder in wasm wasm/cortex-m4; do
    # Even with --quiet, clang-tidy counts its files and the warnings that it left out of system headers.
    make --silent -C "$folder" -j2 tidy 2>&1 | sed -E '/^\[[0-9]+\/[0-9]+\] Processing|^[0-9]+ warnings? generated/d'
  done
fi
