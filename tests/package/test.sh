#!/usr/bin/env bash
# Uses Waggle as others do, outside the checkout: the release archive, and the example of
# docs/library.md by find_package and by FetchContent. The archive must be in build.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

# code_block LANGUAGE N prints the Nth block in that language of the docs.
code_block() {
  awk -v fence='```'"$1" -v wanted="$2" \
    '/^```/ { inside = $0 == fence && ++count == wanted; next } inside' "$root/docs/library.md"
}

# try_example DIRECTORY [CMAKE_OPTION...] builds and runs the example with the CMake code there.
try_example() {
  code_block cpp 1 >"$1/main.cc"
  cmake -S "$1" -B "$1/build" "${@:2}"
  cmake --build "$1/build"
  "$1/build/example" | expect '^Base\+MLP;InProgress;Black\[2\];wL;bP wL-;w'
}

echo "== The archive"
unpack build archive
printf 'newgame Base\nbestmove depth 2\n' | archive/bin/waggle | expect '^w[SBGA]1$'
check_linux_libraries archive/bin/waggle

echo "== find_package"
cmake --install "$root/build" --prefix "$scratch/prefix" >/dev/null
mkdir installed
code_block cmake 1 >installed/CMakeLists.txt
try_example installed "-DCMAKE_PREFIX_PATH=$scratch/prefix"

echo "== FetchContent, of the latest commit"
mkdir fetched
fetch=$(code_block cmake 2)
project=$(code_block cmake 1)
printf '%s\n' "${project/find_package(Waggle*REQUIRED)/$fetch}" >fetched/CMakeLists.txt
try_example fetched "-DWAGGLE_URL=file://$root" "-DWAGGLE_COMMIT=$(git -C "$root" rev-parse HEAD)"
