#include "uhp/bench/positions.h"

#include "absl/strings/str_split.h"

namespace waggle {

absl::string_view StandardPositionsText();
absl::string_view AllPiecePositionsText();

namespace {

std::vector<Game> ParseLines(absl::string_view text) {
  std::vector<Game> games;
  for (const absl::string_view line : absl::StrSplit(text, '\n', absl::SkipWhitespace())) {
    games.push_back(ParseGameString(line).value());
  }
  return games;
}

}  // namespace

std::vector<Game> StandardBenchGames() { return ParseLines(StandardPositionsText()); }
std::vector<Game> AllPieceBenchGames() { return ParseLines(AllPiecePositionsText()); }

}  // namespace waggle
