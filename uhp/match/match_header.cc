#include "uhp/match/match_header.h"

#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/status_macros.h"
#include "uhp/cli/flag.h"
#include "uhp/match/game_summary.h"

namespace waggle {
namespace {

constexpr absl::string_view kVersion = "format=1 ";

std::string WordsOnlyIn(absl::string_view text, absl::string_view other) {
  std::vector<absl::string_view> words = absl::StrSplit(text, ' ');
  for (const absl::string_view word : absl::StrSplit(other, ' ')) std::erase(words, word);
  return words.empty() ? "nothing" : absl::StrJoin(words, " ");
}

}  // namespace

std::string FormatMatchHeader(const MatchHeader& header) {
  return absl::StrCat(kVersion, "games=", header.games, " shard=", FormatShard(header.shard),
                      " sprt=", header.sprt ? FormatSprt(*header.sprt) : "none", " ",
                      header.settings);
}

absl::StatusOr<MatchHeader> ParseMatchHeader(absl::string_view text) {
  if (text.empty()) return absl::InvalidArgumentError("it was not played by `waggle match`");
  const std::string lower_case = absl::AsciiStrToLower(text);
  absl::string_view fields = lower_case;
  if (!absl::ConsumePrefix(&fields, kVersion)) {
    return absl::InvalidArgumentError("it was written by a later version of Waggle");
  }
  constexpr int kFieldsBeforeSettings = 3;
  std::vector<absl::string_view> words =
      absl::StrSplit(fields, absl::MaxSplits(' ', kFieldsBeforeSettings));
  words.resize(kFieldsBeforeSettings + 1);
  MatchHeader header = {.settings = std::string(text.substr(text.size() - words.back().size()))};
  WAGGLE_RETURN_IF_ERROR(ReadNumber(absl::StripPrefix(words[0], "games="),
                                    Flag::Range{1, kMaxMatchGames}, header.games));
  WAGGLE_ASSIGN_OR_RETURN(header.shard, ParseShard(absl::StripPrefix(words[1], "shard=")));
  if (words[2] != "sprt=none") {
    WAGGLE_ASSIGN_OR_RETURN(header.sprt, ParseSprt(absl::StripPrefix(words[2], "sprt=")));
  }
  return header;
}

absl::Status CheckSameMatch(const MatchHeader& found, const MatchHeader& wanted) {
  const std::string found_text = FormatMatchHeader(found);
  const std::string wanted_text = FormatMatchHeader(wanted);
  if (absl::EqualsIgnoreCase(found_text, wanted_text)) return absl::OkStatus();
  return absl::FailedPreconditionError(
      absl::StrCat("it belongs to a different match, with ", WordsOnlyIn(found_text, wanted_text),
                   " where this one has ", WordsOnlyIn(wanted_text, found_text)));
}

}  // namespace waggle
