#!/usr/bin/env bash
# Rebuilds wasm/prebuilt/. With --check, builds elsewhere and fails if a byte differs. Other arguments go to make.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh
use_emscripten

if [ "${1:-}" = --check ]; then
  fresh=$(mktemp -d)
  trap 'rm -rf "$fresh"' EXIT
  make --silent -C wasm -j2 OUT="$fresh"
  diff --recursive --brief "$fresh" wasm/prebuilt || {
    echo 'wasm/prebuilt/ does not match the source: run npm run build:wasm' >&2
    exit 1
  }
  echo 'wasm/prebuilt/ matches the source'
else
  make --silent -C wasm -j2 "$@"
fi
