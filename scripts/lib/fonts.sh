# shellcheck shell=bash
# Debian's fonts for the picture reader. They are unpacked in the cache, so the system's stay as they are.

# unpack_fonts FOLDER PACKAGE... leaves each package's files in a folder of its name.
unpack_fonts() {
  local folder=$1 package
  shift
  have apt-get || fail "The fonts come from Debian's packages, and apt-get is missing."
  mkdir -p "$folder"
  for package in "$@"; do
    [ -d "$folder/$package" ] && continue
    say "Unpacking $package in $folder"
    apt-cache show "$package" >/dev/null 2>&1 || apt-get update -qq
    (cd "$folder" && apt-get download -qq -o APT::Sandbox::User=root "$package" &&
      dpkg-deb --extract "$package"_*.deb "$package" && rm "$package"_*.deb) ||
      fail "$package could not be unpacked."
  done
}

# The trainer sees none of these, so that they are a fair test.
need_screenshot_fonts() {
  export SUDOKU_FONTS=$CACHE/fonts/screenshots
  unpack_fonts "$SUDOKU_FONTS" fonts-cabin fonts-karla fonts-manrope fonts-paratype fonts-hack fonts-quicksand
}
