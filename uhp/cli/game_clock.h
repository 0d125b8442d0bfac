// Time controls, and the clock on which a referee keeps one player's time.

#ifndef WAGGLE_UHP_CLI_GAME_CLOCK_H_
#define WAGGLE_UHP_CLI_GAME_CLOCK_H_

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"
#include "search/limits.h"

namespace waggle {

// With neither part, time never runs out.
struct TimeControl {
  // As it stands before the first move. With moves_to_go, that much time is added again each time
  // that many moves have been made.
  std::optional<PlayerClock> clock;
  std::optional<absl::Duration> move_time;

  bool operator==(const TimeControl&) const = default;
};

// Reads "[MOVES/][MINUTES:]SECONDS[+INCREMENT]", such as "10+0.1" or "40/5:00".
absl::StatusOr<PlayerClock> ParseClock(absl::string_view text);
std::string FormatClock(const PlayerClock& clock);

// Reads a decimal number of seconds, from a millisecond to a year.
absl::StatusOr<absl::Duration> ParseSeconds(absl::string_view text);
// To the microsecond, without trailing zeros.
std::string FormatSeconds(absl::Duration time);

// The caller times each move, so a copy of this is all it takes to undo one.
class GameClock {
 public:
  // A move may be late by `margin` without losing.
  explicit GameClock(const TimeControl& control = {}, absl::Duration margin = absl::ZeroDuration())
      : control_(control), margin_(margin), clock_(control.clock) {}

  // What to tell an engine about the next move, whose time starts now.
  SearchLimits Limits() const { return {.move_time = control_.move_time, .clock = clock_}; }
  // The longest that the next move may take, the margin included. It may be infinite.
  absl::Duration Allowance() const;

  // Charges a move, and returns whether it was in time.
  bool Charge(absl::Duration used);

 private:
  TimeControl control_;
  absl::Duration margin_;
  std::optional<PlayerClock> clock_;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_GAME_CLOCK_H_
