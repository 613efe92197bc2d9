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
  make --silent -C wasm -j2 tidy
  make --silent -C wasm/cortex-m4 -j2 tidy
fi
