#include "uhp/match/dialect.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "uhp/cli/game_clock.h"

namespace waggle {
namespace {

constexpr int kMovesToBudgetFor = 25;
// The rest of the increment pays for answering late.
constexpr double kShareOfIncrement = 0.75;

absl::Duration RoundDown(absl::Duration time, absl::Duration unit) {
  return std::max(absl::Floor(time, unit), unit);
}

std::string TimeWords(absl::Duration time, TimeSpelling spelling) {
  if (spelling == TimeSpelling::kSeconds) return "seconds " + FormatSeconds(time);
  if (spelling == TimeSpelling::kWholeSeconds) time = RoundDown(time, absl::Seconds(1));
  return absl::FormatTime("time %H:%M:%E*S", absl::UnixEpoch() + time, absl::UTCTimeZone());
}

std::string ClockWords(const PlayerClock& clock) {
  std::string words =
      absl::StrCat("clock ", FormatSeconds(clock.remaining), " ", FormatSeconds(clock.increment));
  if (clock.moves_to_go) absl::StrAppend(&words, " movestogo ", *clock.moves_to_go);
  return words;
}

}  // namespace

absl::Duration MoveBudget(const PlayerClock& clock) {
  const int moves = std::min(clock.moves_to_go.value_or(kMovesToBudgetFor), kMovesToBudgetFor);
  return std::min(clock.remaining / moves + clock.increment * kShareOfIncrement,
                  clock.remaining / 2);
}

std::string BestMoveCommand(SearchLimits limits, const Dialect& dialect) {
  // A time of day is how it is written, and no engine need spend more on a move.
  constexpr absl::Duration kLongestMove = absl::Hours(23);
  if (limits.clock && !dialect.has_clock) {
    limits.move_time = std::min(MoveBudget(*limits.clock), limits.move_time.value_or(kLongestMove));
    limits.clock.reset();
  }
  // Mzinga ignores all but the first limit. So the rarest goes first, and depth and time go as one:
  // then an engine that cannot honour them all refuses.
  std::string command = "bestmove";
  if (limits.nodes) absl::StrAppend(&command, " nodes ", *limits.nodes);
  if (limits.clock) absl::StrAppend(&command, " ", ClockWords(*limits.clock));
  if (limits.move_time) {
    const absl::Duration time =
        RoundDown(std::min(*limits.move_time, kLongestMove), absl::Milliseconds(1));
    absl::StrAppend(&command, " ",
                    limits.depth
                        ? absl::StrCat("depthorseconds ", *limits.depth, " ", FormatSeconds(time))
                        : TimeWords(time, dialect.time_spelling));
  } else if (limits.depth) {
    absl::StrAppend(&command, " depth ", *limits.depth);
  }
  return command;
}

}  // namespace waggle
