# shellcheck shell=bash
# Checks that every platform must pass. Each takes the command that starts the program to be checked,
# and holds it to known counts or to the native program in build.

# shellcheck source=../package/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../package/common.sh"

readonly native=$root/build/waggle
# Emulation is slow.
readonly most_perft_leaves=3000000

native_instruction_set() { "$native" bench --depth 1 | awk '{ print $NF }'; }

# expect_bench INSTRUCTION_SET checks the output of `waggle bench` on standard input.
expect_bench() {
  local nodes
  nodes=$("$native" bench </dev/null | cut -d ' ' -f 1)
  expect "^$nodes nodes [0-9]+ nps $1\$"
}

# check_lesser_instruction_sets COMMAND... tries those that this processor would not choose.
check_lesser_instruction_sets() {
  local set
  for set in baseline avx2; do
    [[ $set != "$(native_instruction_set)" ]] || break
    "$@" bench --instruction-set "$set" | expect_bench "$set"
  done
}

# check_perft COMMAND... counts each known position to the greatest depth that is quick.
check_perft() {
  local game counts depth checked=0
  while IFS=$'\t' read -r game counts; do
    read -ra counts <<<"$counts"
    depth=1
    while ((depth < ${#counts[@]} && counts[depth] <= most_perft_leaves)); do ((++depth)); done
    "$@" perft --depth "$depth" --threads 2 - <<<"$game" 2>perft.log |
      expect "^${counts[depth - 1]}\$" >/dev/null || fail "perft $depth of $game: $(cat perft.log)"
    ((++checked))
  done < <(grep -v '^#' "$root/tests/engine/data/perft.tsv")
  ((checked > 0)) || fail "no perft counts were read"
  echo "$checked perft counts agree"
}

# check_transcript COMMAND... compares the replies to transcript.txt, byte for byte.
check_transcript() {
  local commands=$root/tests/platforms/transcript.txt
  "$native" <"$commands" >expected.txt
  "$@" <"$commands" >replies.txt
  diff expected.txt replies.txt || fail "the replies differ from the native program's"
  echo "$(grep -c '^ok$' replies.txt) replies agree"
}

# check_platform INSTRUCTION_SET COMMAND...
check_platform() {
  "${@:2}" bench | expect_bench "$1"
  check_perft "${@:2}"
  check_transcript "${@:2}"
}
