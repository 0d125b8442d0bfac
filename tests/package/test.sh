#!/usr/bin/env bash
# Uses Waggle as others do, outside the checkout: the release archive, and the example of
# docs/library.md by find_package and by FetchContent. Takes a build directory that has the archive.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# code_block LANGUAGE N prints the Nth block in that language of the docs.
code_block() {
  awk -v fence='```'"$1" -v wanted="$2" \
    '/^```/ { inside = $0 == fence && ++count == wanted; next } inside' "$root/docs/library.md"
}

# expect PATTERN checks that standard input has a line that matches.
expect() {
  local output
  output=$(cat)
  grep -E "$1" <<<"$output" || { echo "expected $1 in: $output" >&2 && return 1; }
}

# try_example DIRECTORY [CMAKE_OPTION...] builds and runs the example with the CMake code there.
try_example() {
  code_block cpp 1 >"$1/main.cc"
  cmake -S "$1" -B "$1/build" "${@:2}"
  cmake --build "$1/build"
  "$1/build/example" | expect '^Base\+MLP;InProgress;Black\[2\];wL;bP wL-;w'
}

echo "== The archive"
mkdir archive
tar -xzf "$(find "$build" -maxdepth 1 -name 'waggle-*.tar.gz' | sort -V | tail -n 1)" \
  -C archive --strip-components=1
printf 'newgame Base\nbestmove depth 2\n' | archive/bin/waggle | expect '^w[SBGA]1$'
test -s archive/share/doc/waggle/docs/notices.md
if ldd archive/bin/waggle | grep -Ev 'linux-vdso|ld-linux|lib(c|m)\.so'; then
  echo "the program needs the libraries above" >&2
  exit 1
fi

echo "== find_package"
cmake --install "$build" --prefix "$scratch/prefix" >/dev/null
mkdir installed
code_block cmake 1 >installed/CMakeLists.txt
try_example installed "-DCMAKE_PREFIX_PATH=$scratch/prefix"

echo "== FetchContent, of the latest commit"
mkdir fetched
fetch=$(code_block cmake 2)
project=$(code_block cmake 1)
printf '%s\n' "${project/find_package(Waggle*REQUIRED)/$fetch}" >fetched/CMakeLists.txt
try_example fetched "-DWAGGLE_URL=file://$root" "-DWAGGLE_COMMIT=$(git -C "$root" rev-parse HEAD)"
