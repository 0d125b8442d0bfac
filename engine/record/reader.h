// Reads games one at a time from GameStrings, PGN or boardspace.net's SGF, in constant memory.
//
//   RecordReader reader(file);
//   while (const std::optional<Transcript> transcript = reader.Next()) {
//     const absl::StatusOr<GameRecord> record = Replay(*transcript);
//   }

#ifndef WAGGLE_ENGINE_RECORD_READER_H_
#define WAGGLE_ENGINE_RECORD_READER_H_

#include <cstdint>
#include <iosfwd>
#include <optional>

#include "absl/status/statusor.h"
#include "engine/record/record.h"
#include "engine/record/scanner.h"
#include "engine/record/transcript.h"

namespace waggle {

class RecordReader {
 public:
  // Open a file in binary mode, or offsets will be wrong on Windows.
  explicit RecordReader(std::istream& input) : scanner_(input) {}

  // The next game, in whichever format it is, or nothing at the end of the input. A damaged game is
  // returned too, and does not affect those after it. No move is played, so this is fast.
  std::optional<Transcript> Next();

 private:
  Scanner scanner_;
  int64_t game_count_ = 0;
  bool is_binary_ = false;
};

// Plays the moves. The error reads "game 2, line 57: " and the cause.
absl::StatusOr<GameRecord> Replay(const Transcript& transcript);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_READER_H_
