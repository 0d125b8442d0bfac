// What makes a match the one it is. Every game carries it in a tag, so that no two matches are ever
// mixed, and so that a report needs nothing but the games.

#ifndef WAGGLE_UHP_MATCH_MATCH_HEADER_H_
#define WAGGLE_UHP_MATCH_MATCH_HEADER_H_

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/shard.h"
#include "uhp/match/sprt.h"

namespace waggle {

inline constexpr absl::string_view kMatchTag = "WaggleMatch";

struct MatchHeader {
  int games = 0;  // In all shards together.
  Shard shard;
  std::optional<Sprt> sprt;
  // KEY=VALUE words for all else that decides the games. They are only ever compared.
  std::string settings;
};

// KEY=VALUE words, the first of which is the format's version.
std::string FormatMatchHeader(const MatchHeader& header);
absl::StatusOr<MatchHeader> ParseMatchHeader(absl::string_view text);

// The error names the words that differ.
absl::Status CheckSameMatch(const MatchHeader& found, const MatchHeader& wanted);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_MATCH_HEADER_H_
