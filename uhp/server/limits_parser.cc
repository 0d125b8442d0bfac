#include "uhp/server/limits_parser.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/quote.h"
#include "search/score.h"
#include "uhp/cli/flag.h"
#include "uhp/cli/search_flags.h"
#include "uhp/text/words.h"

namespace waggle {
namespace {

constexpr Flag::Range kFromZero = {0, std::numeric_limits<double>::infinity()};
constexpr Flag::Range kFromOne = {1, std::numeric_limits<double>::infinity()};

// Of two limits of one kind, the lesser is reached first.
template <typename Limit>
void Tighten(std::optional<Limit>& limit, Limit value) {
  limit = std::min(limit.value_or(value), value);
}

// Reads a .NET TimeSpan, `[d.]hh:mm:ss[.fff]`, whose fields may have any number of digits.
std::optional<absl::Duration> ParseTimeSpan(absl::string_view text) {
  const std::vector<absl::string_view> fields = absl::StrSplit(text, absl::MaxSplits(':', 2));
  if (fields.size() != 3) return std::nullopt;
  std::pair<absl::string_view, absl::string_view> days_and_hours = {"0", fields[0]};
  if (absl::StrContains(fields[0], '.')) {
    days_and_hours = absl::StrSplit(fields[0], absl::MaxSplits('.', 1));
  }
  uint32_t days = 0;
  uint32_t hours = 0;
  uint32_t minutes = 0;
  double seconds = 0;
  if (!absl::SimpleAtoi(days_and_hours.first, &days) ||
      !absl::SimpleAtoi(days_and_hours.second, &hours) || !absl::SimpleAtoi(fields[1], &minutes) ||
      !ReadNumber(fields[2], kFromZero, seconds).ok()) {
    return std::nullopt;
  }
  constexpr absl::Duration kDay = absl::Hours(24);
  return kDay * days + absl::Hours(hours) + absl::Minutes(minutes) + absl::Seconds(seconds);
}

// After an error it reads on as if the value were zero, and only the first error is kept.
class LimitsParser {
 public:
  explicit LimitsParser(absl::string_view text) : rest_(text) {}

  absl::StatusOr<SearchLimits> Parse() {
    while (!rest_.empty()) {
      const std::string name = absl::AsciiStrToLower(TakeWord(rest_));
      if (!ReadLimit(name)) {
        return absl::InvalidArgumentError(
            absl::StrCat("there is no limit ", Quote(name), "; see `help bestmove`"));
      }
      if (!status_.ok()) {
        return absl::InvalidArgumentError(absl::StrCat(name, ": ", status_.message()));
      }
    }
    if (moves_to_go_) {
      if (!limits_.clock) return absl::InvalidArgumentError("movestogo needs a clock");
      limits_.clock->moves_to_go = moves_to_go_;
    }
    return limits_;
  }

 private:
  // Returns whether there is such a limit.
  bool ReadLimit(absl::string_view name) {
    if (name == "depth") {
      ReadDepth();
    } else if (name == "time") {
      ReadTime();
    } else if (name == "seconds") {
      Tighten(limits_.move_time, TakeSeconds());
    } else if (name == "depthorseconds") {
      ReadDepth();
      Tighten(limits_.move_time, TakeSeconds());
    } else if (name == "clock") {
      ReadClock();
    } else if (name == "movestogo") {
      Tighten(moves_to_go_, TakeNumber<int>(kFromOne));
    } else if (name == "nodes") {
      Tighten(limits_.nodes, std::max<uint64_t>(TakeNumber<uint64_t>(kFromZero), 1));
    } else {
      return name == "infinite";
    }
    return true;
  }

  void ReadDepth() {
    const uint64_t depth =
        std::clamp<uint64_t>(TakeNumber<uint64_t>(kFromZero), 1, kMaxSearchDepth);
    Tighten(limits_.depth, static_cast<int>(depth));
  }

  void ReadTime() {
    const absl::string_view word = TakeWord(rest_);
    if (const std::optional<absl::Duration> time = ParseTimeSpan(word)) {
      Tighten(limits_.move_time, std::min(*time, kMaxSearchTime));
    } else {
      status_ = absl::InvalidArgumentError(absl::StrCat("expected hh:mm:ss, not ", Quote(word)));
    }
  }

  void ReadClock() {
    PlayerClock clock = {.remaining = TakeSeconds()};
    if (!rest_.empty() && !absl::ascii_isalpha(rest_.front())) clock.increment = TakeSeconds();
    if (!limits_.clock || clock.remaining < limits_.clock->remaining) limits_.clock = clock;
  }

  absl::Duration TakeSeconds() {
    return std::min(absl::Seconds(TakeNumber<double>(kFromZero)), kMaxSearchTime);
  }

  template <typename Number>
  Number TakeNumber(Flag::Range range) {
    Number number{};
    status_.Update(ReadNumber(TakeWord(rest_), range, number));
    return number;
  }

  absl::string_view rest_;
  absl::Status status_;
  SearchLimits limits_;
  std::optional<int> moves_to_go_;
};

}  // namespace

absl::StatusOr<SearchLimits> ParseSearchLimits(absl::string_view text) {
  return LimitsParser(text).Parse();
}

}  // namespace waggle
