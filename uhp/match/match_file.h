// The PGN file of a match, which is all that is needed to report on it or to resume it.

#ifndef WAGGLE_UHP_MATCH_MATCH_FILE_H_
#define WAGGLE_UHP_MATCH_MATCH_FILE_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/record/record.h"
#include "engine/record/transcript.h"
#include "uhp/files/append_file.h"
#include "uhp/match/game_summary.h"
#include "uhp/match/match_header.h"
#include "uhp/match/tally.h"

namespace waggle {

// Reads the games of one match from any number of files, in constant memory.
class MatchReader {
 public:
  using Visitor = absl::FunctionRef<absl::Status(const Transcript&, const GameSummary&)>;

  // Takes any shard of whichever match comes first.
  MatchReader() = default;
  // Takes only this shard of this match.
  explicit MatchReader(MatchHeader header) : header_(std::move(header)), takes_any_shard_(false) {}

  // Visits each whole game, and returns the length of the file without a last game that was cut
  // short. Anything else that is not a game of the match is an error.
  absl::StatusOr<int64_t> Read(const std::string& path, Visitor visit);

  const std::optional<MatchHeader>& header() const { return header_; }

 private:
  absl::Status CheckMatch(const Transcript& game);
  absl::StatusOr<GameSummary> Summarize(const Transcript& game);

  std::optional<MatchHeader> header_;
  bool takes_any_shard_ = true;
  std::string checked_tag_;
};

class MatchWriter {
 public:
  // Adds the games that are there already to `tally`, and drops a last one that was cut short. A
  // file that holds anything else is left as it is.
  static absl::StatusOr<MatchWriter> Resume(const std::string& path, const MatchHeader& header,
                                            Tally& tally);
  // The file must be new or empty.
  static absl::StatusOr<MatchWriter> Create(const std::string& path, const MatchHeader& header);

  // Tags the game as one of this match. If writing fails, the file is as it was.
  absl::Status Write(GameRecord record);

 private:
  static absl::StatusOr<MatchWriter> Open(const std::string& path, const MatchHeader& header);
  absl::Status Append(absl::string_view text);

  std::string path_;
  std::string match_tag_;
  std::unique_ptr<AppendFile> file_;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_MATCH_FILE_H_
