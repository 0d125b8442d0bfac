#!/usr/bin/env bash
# Compares the build by Clang with the build by GCC.

# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

echo "== Clang"
check_platform "$(native_instruction_set)" "$root/build-clang/waggle"
check_lesser_instruction_sets "$root/build-clang/waggle"
