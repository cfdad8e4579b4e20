# shellcheck shell=bash disable=SC2154
# The body of every stand-in tool, which sets $name and $version and then sources this.
# It writes down how it was called. An installer only copies other stand-ins out of $MACHINE/store.

echo "$name $*" >>"$MACHINE/calls"

# unpack FOLDER PACKAGE[=VERSION]...
unpack() {
  local folder=$1 package
  shift
  mkdir -p "$folder"
  for package in "$@"; do
    [ -d "$MACHINE/store/${package%%=*}" ] || exit 1
    cp -R "$MACHINE/store/${package%%=*}/." "$folder"
  done
}

[ "$version" = broken ] && exit 1
[[ "$name $*" = "${FAILING_CALL:-none}"* ]] && exit 1

case "$name $*" in
  "uname "* | "id -u") echo "$version" ;;
  "$name --version") echo "$name $version" ;;
  "rustc --print sysroot") dirname "$(dirname "$0")" ;;
  "rustc --print target-libdir"*) echo "$(dirname "$0")/wasm32" ;;
  "rustup target add"*) mkdir "$(dirname "$(command -v rustc)")/wasm32" ;;
  "rustup toolchain list") ls "$MACHINE/rustup/toolchains" 2>/dev/null ;;
  "rustup toolchain install"*) unpack "$MACHINE/rustup/toolchains/$4-host/bin" rust ;;
  "rustup which rustc") echo "$MACHINE/rustup/toolchains/$RUSTUP_TOOLCHAIN-host/bin/rustc" ;;
  "micromamba "*) unpack "$5/bin" "${@:8}" ;;
  "cargo install"*) unpack "$8/bin" "$9" ;;
  "apt-get install"*) unpack "$MACHINE/usr/bin" "${@:4}" ;;
  "apt-get download"*) touch "${*: -1}_1.deb" ;;
  "dpkg-deb --extract"*) mkdir "$3" ;;
  "wasm-pack test"*) echo "capabilities $(cat "$WASM_BINDGEN_TEST_WEBDRIVER_JSON")" >>"$MACHINE/calls" ;;
  "wasm-pack "*) mkdir -p target/bindings/picture && touch target/bindings/{sudoku_wasm,picture/picture}{.js,_bg.wasm} ;;
  "node "*e2e*) echo "drivers [$FIREFOX_DRIVER] [$WEBKIT_DRIVER]" >>"$MACHINE/calls" ;;
  "wslpath -w"*) printf '%s\n' '\\wsl.localhost\Ubuntu\index.html' ;;
esac
exit 0
