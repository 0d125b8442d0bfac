#include "uhp/cli/game_clock.h"

#include <algorithm>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace waggle {
namespace {

constexpr absl::Duration kShortestTime = absl::Milliseconds(1);

// Reads a number of units, which may be zero.
std::optional<absl::Duration> ReadTime(absl::string_view text, absl::Duration unit) {
  double count = 0;
  const bool is_in_range =
      absl::SimpleAtod(text, &count) && count >= 0 && unit * count <= kMaxSearchTime;
  if (!is_in_range) return std::nullopt;
  return unit * count;
}

// Removes and returns what precedes `separator`, if there is one.
std::optional<absl::string_view> TakeBefore(char separator, absl::string_view& text) {
  const size_t at = text.find(separator);
  if (at == absl::string_view::npos) return std::nullopt;
  const absl::string_view taken = text.substr(0, at);
  text.remove_prefix(at + 1);
  return taken;
}

std::optional<PlayerClock> ReadClock(absl::string_view text) {
  PlayerClock clock;
  if (const auto moves_text = TakeBefore('/', text)) {
    int moves = 0;
    if (!absl::SimpleAtoi(*moves_text, &moves) || moves < 1) return std::nullopt;
    clock.moves_to_go = moves;
  }
  const auto minutes = ReadTime(TakeBefore(':', text).value_or("0"), absl::Minutes(1));
  const auto before_increment = TakeBefore('+', text);
  const auto seconds = ReadTime(before_increment.value_or(text), absl::Seconds(1));
  const auto increment = ReadTime(before_increment ? text : "0", absl::Seconds(1));
  if (!minutes || !seconds || !increment || *minutes + *seconds < kShortestTime) {
    return std::nullopt;
  }
  clock.remaining = *minutes + *seconds;
  clock.increment = *increment;
  return clock;
}

}  // namespace

absl::StatusOr<PlayerClock> ParseClock(absl::string_view text) {
  if (const std::optional<PlayerClock> clock = ReadClock(text)) return *clock;
  return absl::InvalidArgumentError(
      absl::StrCat("'", text,
                   "' is not a time control; write [MOVES/][MINUTES:]SECONDS[+INCREMENT], such as "
                   "10+0.1, with a starting time above zero"));
}

std::string FormatClock(const PlayerClock& clock) {
  std::string text = clock.moves_to_go ? absl::StrCat(*clock.moves_to_go, "/") : "";
  absl::StrAppend(&text, FormatSeconds(clock.remaining));
  if (clock.increment > absl::ZeroDuration()) {
    absl::StrAppend(&text, "+", FormatSeconds(clock.increment));
  }
  return text;
}

absl::StatusOr<absl::Duration> ParseSeconds(absl::string_view text) {
  const std::optional<absl::Duration> time = ReadTime(text, absl::Seconds(1));
  if (time && *time >= kShortestTime) return *time;
  return absl::InvalidArgumentError(
      absl::StrCat("'", text, "' is not a number of seconds from 0.001 to a year"));
}

std::string FormatSeconds(absl::Duration time) {
  std::string text = absl::StrFormat("%.6f", absl::ToDoubleSeconds(time));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

absl::Duration GameClock::Allowance() const {
  const absl::Duration on_clock = clock_ ? clock_->remaining : absl::InfiniteDuration();
  return std::min(on_clock, control_.move_time.value_or(absl::InfiniteDuration())) + margin_;
}

bool GameClock::Charge(absl::Duration used) {
  const bool is_in_time = used <= Allowance();
  if (!clock_ || !control_.clock) return is_in_time;
  clock_->remaining = std::max(clock_->remaining - used, absl::ZeroDuration());
  if (!is_in_time) return false;
  clock_->remaining += clock_->increment;
  if (clock_->moves_to_go && --*clock_->moves_to_go == 0) {
    clock_->remaining += control_.clock->remaining;
    clock_->moves_to_go = control_.clock->moves_to_go;
  }
  return true;
}

}  // namespace waggle
