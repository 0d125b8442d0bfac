#!/usr/bin/env bash
# Tries the Windows archive under Wine.

# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

export WINEPREFIX=$root/build-windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# Otherwise Wine offers to download .NET and a browser, and adds to the desktop's menus.
export WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
# No single code page but UTF-8 has all of these letters.
readonly folder='Zoë 蜂🐝'
readonly program=$folder/waggle.exe games=$folder/games.pgn

echo "== Windows"
unpack build-windows "$folder"
check_libraries x86_64-w64-mingw32-objdump "$program" '(kernel32|msvcrt|advapi32|dbghelp)\.dll'
check_platform "$(native_instruction_set)" wine "$program"
check_lesser_instruction_sets wine "$program"

echo "== No move of a wide vector needs an aligned stack"
x86_64-w64-mingw32-objdump -d "$program" >code.txt
grep -q ymm code.txt || fail "there is no AVX code"
if grep -E 'vmov(ap[sd]|dqa).*[yz]mm' code.txt; then fail "the moves above can crash"; fi

echo "== The protocol's tests, with Ctrl-C"
wine "$root/build-windows/tests/uhp/server_test.exe" --gtest_brief=1

echo "== A match, which is then cut short and resumed"
play_match() {
  wine "$program" match --game Base+MLP --games 4 --depth 2 --max-moves 40 --concurrency 2 \
    --pgn "$games" "'$program'" "'$program' --level 5" | expect '^Games +4 of 4'
  wine "$program" convert --to uhp "$games" | grep -c '^Base+MLP;' | expect '^4$'
  grep -Ec '^\[Termination ".*(surrounded|repetition|move cap)"' "$games" | expect '^4$'
}
play_match
truncate --size $(($(wc -c <"$games") / 2)) "$games"
play_match

echo "== Files keep their names"
wine "$program" convert --split "$folder/é" "$games"
find "$folder/é" -name '*.pgn' | wc -l | expect '^4$'
printf 'wS1\nsave %s\nquit\n' "$folder/ü.pgn" | wine "$program" play --level 1 >/dev/null
wine "$program" convert --to uhp "$folder/ü.pgn" | expect '^Base.*;wS1;b'
