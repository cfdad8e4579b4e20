# shellcheck shell=bash
# Chooses the tools for the commands in scripts/, as docs/setup.md describes.
# A need_* function ends the script if it cannot get its tool. A want_* function notes what must be
# skipped, and returns false.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$ROOT" || exit
. scripts/lib/machine.sh
. scripts/lib/browsers.sh

# The oldest version that is accepted, and the one that is installed otherwise.
RUST_LEAST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml) RUST_PIN=1.96.0
WASM_PACK_LEAST=0.13 WASM_PACK_PIN=0.14.0
WASM_OPT_LEAST=117 BINARYEN_PIN=121
NODE_LEAST=20 NODE_PIN=22.22.3

WASM=wasm32-unknown-unknown

need_linker() {
  works cc || apt_install build-essential ||
    fail "Rust needs a C compiler to link with. $(advice build-essential 'Run: xcode-select --install')"
}

rust_is_ready() {
  at_least rustc "$RUST_LEAST" && [ -d "$(rustc --print target-libdir --target $WASM)" ]
}

# Leaves the user's default toolchain as it is.
rustup_install() {
  have rustup || return
  if ! at_least rustc "$RUST_LEAST" || [[ $(rustc --print sysroot) != */toolchains/* ]]; then
    say "Using Rust $RUST_PIN from rustup"
    [[ $(rustup toolchain list) = *"$RUST_PIN-"* ]] ||
      rustup toolchain install --no-self-update "$RUST_PIN" >&2 || return
    export RUSTUP_TOOLCHAIN=$RUST_PIN
    PATH=$(dirname "$(rustup which rustc)"):$PATH
  fi
  rust_is_ready || { say "Adding the $WASM target with rustup" && rustup target add $WASM; }
}

need_rust() {
  rust_is_ready && return
  conda_install rust "rust=$RUST_PIN" "rust-std-$WASM=$RUST_PIN" || rustup_install || true
  rust_is_ready || fail "Rust $RUST_LEAST or later is needed, with the $WASM target, and $(state_of rustc)." \
    "Get it with rustup (https://rustup.rs), then try again."
}

need_wasm_pack() {
  at_least wasm-pack $WASM_PACK_LEAST || conda_install conda wasm-pack=$WASM_PACK_PIN ||
    cargo_install wasm-pack $WASM_PACK_PIN || fail "wasm-pack $WASM_PACK_PIN could not be installed."
}

# The tool and the crate share a private format, so their versions must be equal.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(version_of wasm-bindgen)" = "$version" ] || cargo_install wasm-bindgen-cli "$version" ||
    fail "wasm-bindgen $version could not be installed."
}

# wasm-pack fetches a good wasm-opt if there is none, but trusts any that it finds.
want_wasm_opt() {
  at_least wasm-opt $WASM_OPT_LEAST || conda_install conda binaryen=$BINARYEN_PIN || ! have wasm-opt ||
    skip "Shrinking the wasm" "$(state_of wasm-opt)" \
      "Put binaryen $WASM_OPT_LEAST or later on PATH, or remove this one so that wasm-pack fetches its own."
}

# www/start.js relies on how wasm-split links its two modules, which changes from version to version.
can_split() {
  [ "$(version_of wasm-split)" = $BINARYEN_PIN ] && at_least wasm-opt $WASM_OPT_LEAST
}

want_wasm_split() {
  can_split || conda_install conda binaryen=$BINARYEN_PIN || true
  can_split || skip "Splitting the wasm" "$(state_of wasm-split) and $(state_of wasm-opt)" \
    "The game plays the same, but a host sends more before its board shows. Put binaryen $BINARYEN_PIN on PATH."
}

need_build_tools() {
  need_linker
  need_rust
  need_wasm_pack
  need_wasm_bindgen
  want_wasm_opt && NO_OPT= || NO_OPT=--no-opt
  # shellcheck disable=SC2034 # scripts/build reads it.
  want_wasm_split && CAN_SPLIT=true || CAN_SPLIT=false
}

# build_wasm ARGUMENT... takes the arguments of `wasm-pack build`.
build_wasm() {
  wasm-pack --log-level warn build --no-typescript --no-pack ${NO_OPT:+"$NO_OPT"} "$@" -- --locked
}

# WSL puts the npm of Windows on PATH, which cannot install for Linux.
node_is_ready() {
  at_least node $NODE_LEAST && have npm && [[ $(command -v npm) != "$SYSROOT"/mnt/?/* ]]
}

# want_node WHAT
want_node() {
  node_is_ready || conda_install conda nodejs=$NODE_PIN || apt_install nodejs npm || true
  node_is_ready || skip "$1" "Node $NODE_LEAST or later is needed, with its own npm, and $(state_of node)" \
    "See https://nodejs.org/en/download" || return
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the linters and browser drivers in node_modules"
    npm ci --loglevel error --no-audit --no-fund >&2 || fail "npm could not install them."
  fi
}

# want_package WHAT COMMAND APT_PACKAGE MACOS_ADVICE
want_package() {
  have "$2" || apt_install "$3" || skip "$1" "$2 is missing" "$(advice "$3" "$4")"
}

want_rust_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    skip "Linting Rust" "rustfmt or clippy is missing" "Run: rustup component add rustfmt clippy"
}
