#include "uhp/match/game_summary.h"

#include <algorithm>
#include <limits>

#include "absl/status/status.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"
#include "uhp/cli/flag.h"
#include "uhp/cli/game_clock.h"

namespace waggle {
namespace {

constexpr absl::string_view kRoundTag = "Round";
constexpr absl::string_view kTerminationTag = "Termination";
// These follow "White" or "Black".
constexpr absl::string_view kEngineTag = "Engine";
constexpr absl::string_view kLimitsTag = "TimeControl";
constexpr absl::string_view kMovesTag = "Moves";
constexpr absl::string_view kTotalTimeTag = "TimeUsed";
constexpr absl::string_view kLongestTimeTag = "LongestMove";

std::string SideTag(Color color, absl::string_view suffix) {
  return absl::StrCat(ColorName(color), suffix);
}

absl::Status BadTag(absl::string_view name) {
  return absl::DataLossError(absl::StrCat("the tag ", name, " is missing or wrong"));
}

template <typename Number>
absl::StatusOr<Number> NumberTag(const Tags& tags, absl::string_view name, Flag::Range range) {
  Number number = 0;
  if (!ReadNumber(tags.Get(name), range, number).ok()) return BadTag(name);
  return number;
}

absl::StatusOr<absl::Duration> TimeTag(const Tags& tags, absl::string_view name) {
  WAGGLE_ASSIGN_OR_RETURN(const double seconds,
                          NumberTag<double>(tags, name, {0, std::numeric_limits<int>::max()}));
  return absl::Seconds(seconds);
}

absl::StatusOr<GameSummary::Side> ReadSide(const Tags& tags, Color color) {
  GameSummary::Side side = {.name = std::string(tags.Get(ColorName(color))),
                            .limits = std::string(tags.Get(SideTag(color, kLimitsTag)))};
  WAGGLE_ASSIGN_OR_RETURN(const int number,
                          NumberTag<int>(tags, SideTag(color, kEngineTag), {1, kMaxEngines}));
  side.engine = number - 1;
  WAGGLE_ASSIGN_OR_RETURN(side.time.moves,
                          NumberTag<int>(tags, SideTag(color, kMovesTag), {0, kMaxGamePlies}));
  WAGGLE_ASSIGN_OR_RETURN(side.time.total, TimeTag(tags, SideTag(color, kTotalTimeTag)));
  WAGGLE_ASSIGN_OR_RETURN(side.time.longest, TimeTag(tags, SideTag(color, kLongestTimeTag)));
  return side;
}

}  // namespace

void TimeUse::Add(const TimeUse& other) {
  moves += other.moves;
  total += other.total;
  longest = std::max(longest, other.longest);
}

int GameSummary::HalfPoints(Color color) const {
  if (result == GameState::kDraw) return kHalfPointsForDraw;
  return result == WinFor(color) ? kHalfPointsForWin : 0;
}

void WriteTags(const GameSummary& summary, Tags& tags) {
  tags.Set(kRoundTag, absl::StrCat(summary.index + 1));
  tags.Set(kTerminationTag, kEndingNames[Index(summary.ending)]);
  for (const Color color : kColors) {
    const GameSummary::Side& side = summary.sides[Index(color)];
    tags.Set(ColorName(color), side.name);
    tags.Set(SideTag(color, kEngineTag), absl::StrCat(side.engine + 1));
    tags.Set(SideTag(color, kLimitsTag), side.limits);
    tags.Set(SideTag(color, kMovesTag), absl::StrCat(side.time.moves));
    tags.Set(SideTag(color, kTotalTimeTag), FormatSeconds(side.time.total));
    tags.Set(SideTag(color, kLongestTimeTag), FormatSeconds(side.time.longest));
  }
}

absl::StatusOr<GameSummary> ReadSummary(const Tags& tags, GameState result) {
  WAGGLE_ASSIGN_OR_RETURN(const int round, NumberTag<int>(tags, kRoundTag, {1, kMaxMatchGames}));
  const auto* const name = std::ranges::find_if(kEndingNames, [&tags](absl::string_view known) {
    return absl::EqualsIgnoreCase(known, tags.Get(kTerminationTag));
  });
  if (name == kEndingNames.end()) return BadTag(kTerminationTag);
  GameSummary summary = {.index = round - 1,
                         .result = result,
                         .ending = static_cast<Ending>(name - kEndingNames.begin())};
  for (const Color color : kColors) {
    WAGGLE_ASSIGN_OR_RETURN(summary.sides[Index(color)], ReadSide(tags, color));
  }
  return summary;
}

}  // namespace waggle
