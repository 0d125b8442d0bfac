#!/usr/bin/env bash
# Builds the fuzzers in a folder that was configured with -DWAGGLE_FUZZ=ON, and runs them side by
# side. What each one learns, its log and any input that breaks it stay in BUILD_DIR/fuzz/TARGET.
set -euo pipefail

if (($# == 0)) || [[ ! ${2:-1} =~ ^[1-9][0-9]*$ ]]; then
  echo "Usage: $0 BUILD_DIR [SECONDS [TARGET...]]" >&2
  exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
readonly here build=$1 seconds=${2:-60}
targets=("${@:3}")
((${#targets[@]} > 0)) || mapfile -t targets < <(ls "$here/seeds")

fuzz() {
  local target=$1 work=$build/fuzz/$1 TIMEFORMAT='%0R s, of which %0U+%0S s on a processor' times
  mkdir -p "$work/corpus"
  if times=$({ time "$build/tests/fuzz/fuzz_$target" "$work/corpus" "$here/seeds/$target" \
    -dict="$here/words.dict" -max_len=2048 -max_total_time="$seconds" -timeout=30 \
    -artifact_prefix="$work/" -print_funcs=0 -print_final_stats=1 >"$work/log" 2>&1; } 2>&1); then
    echo "$target: $(awk '/number_of_executed_units/ { print $2 }' "$work/log") inputs in $times"
  else
    tail -n 60 "$work/log"
    echo "$target: FAILED after $times; see $work/log"
    return 1
  fi
}

for target in "${targets[@]}"; do
  [[ -d $here/seeds/$target ]] || { echo "$0: there is no target $target" >&2 && exit 2; }
done
cmake --build "$build" --target "${targets[@]/#/fuzz_}"

export UBSAN_OPTIONS=print_stacktrace=1
# The fuzzers run in the background, where Ctrl-C would otherwise leave them.
jobs=()
for target in "${targets[@]}"; do
  (trap - INT && fuzz "$target") &
  jobs+=($!)
done
status=0
for job in "${jobs[@]}"; do wait "$job" || status=1; done
exit "$status"
