// The reader of game files, and the PGN writer after it.

#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "engine/record/pgn_writer.h"
#include "engine/record/reader.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/support.h"

namespace waggle {
namespace {

// The PGN of each game, or its error.
std::vector<std::string> Convert(absl::string_view text) {
  std::istringstream input{std::string(text)};
  RecordReader reader(input);
  std::vector<std::string> games;
  int64_t offset = 0;
  while (const std::optional<Transcript> transcript = reader.Next()) {
    Require(offset <= transcript->end_offset && transcript->end_offset <= std::ssize(text),
            "games end in order, within the file");
    Require(games.size() < text.size(), "the reader moves on");
    offset = transcript->end_offset;
    const absl::StatusOr<GameRecord> record = Replay(*transcript);
    if (!record.ok()) RequireOneLine(record.status().message());
    games.push_back(record.ok() ? FormatPgn(*record) : std::string(record.status().message()));
  }
  return games;
}

}  // namespace

void CheckRecords(absl::string_view input) {
  const std::vector<std::string> games = Convert(input);
  for (const std::string& pgn : games) {
    if (!absl::StartsWith(pgn, "[")) continue;
    Require(Convert(pgn + pgn) == std::vector{pgn, pgn}, "written games read back", pgn);
  }
  if (!absl::StrContains(input, '\r')) {
    Require(Convert(absl::StrReplaceAll(input, {{"\n", "\r\n"}})) == games,
            "line ends make no difference");
  }
}

}  // namespace waggle
