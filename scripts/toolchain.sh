# Sourced by the scripts that compile or lint C. Installs the pinned tools from conda-forge on first use.

tools=${LIGHTKEM_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/lightkem}

# install_tool FOLDER PROGRAM PACKAGE...
install_tool() {
  local prefix=$tools/$1 program=$2
  shift 2
  [ -x "$prefix/bin/$program" ] && return
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed to install $*: see https://mamba.readthedocs.io" >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
}

# Emscripten's own Binaryen (117) is too old for it. Its prefix also holds a Node, which this puts on PATH.
use_emscripten() {
  install_tool emscripten emcc emscripten=4.0.9 clang=21.1.8
  install_tool binaryen wasm-opt binaryen=121
  export PATH=$tools/emscripten/bin:$PATH EM_BINARYEN_ROOT=$tools/binaryen
}

use_clang_tools() {
  install_tool clang-tools clang-tidy clang-tools=21.1.8 clang-format=21.1.8
  export PATH=$tools/clang-tools/bin:$PATH
}
