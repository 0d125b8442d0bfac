# shellcheck shell=bash
# Sourced by the scripts that try an archive. They then work in an empty folder of their own.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect PATTERN checks that standard input has a line that matches.
expect() {
  local output
  output=$(cat)
  grep -E "$1" <<<"$output" || fail "expected $1 in: $output"
}

# unpack BUILD_DIRECTORY FOLDER puts the contents of that build's archive in the new FOLDER.
unpack() {
  cmake -E tar xf "$root/$1"/waggle-*
  mv waggle-* "$2"
  [[ $(find "$2" -name notices.md) && $(find "$2" -name abseil.txt) ]] || fail "no notices"
}

# check_libraries OBJDUMP PROGRAM PATTERN checks that the program loads no other shared libraries.
check_libraries() {
  local libraries
  libraries=$("$1" -p "$2" | awk '/NEEDED|DLL Name:/ { print $NF }')
  if grep -Eiv "^($3)" <<<"$libraries"; then fail "$2 needs the libraries above"; fi
}

# check_linux_libraries PROGRAM checks that the program loads none.
check_linux_libraries() { check_libraries objdump "$1" '$'; }
