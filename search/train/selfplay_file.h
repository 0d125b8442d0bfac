// The format of self-play files, which docs/training.md describes.

#ifndef WAGGLE_SEARCH_TRAIN_SELFPLAY_FILE_H_
#define WAGGLE_SEARCH_TRAIN_SELFPLAY_FILE_H_

#include <cstdint>
#include <istream>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/train/selfplay.h"

namespace waggle {

// The first line of a file. `run` says, in one line, how its games are made.
std::string EncodeSelfPlayHeader(absl::string_view run);
std::string EncodeSelfPlayGame(const SelfPlayGame& game);

class SelfPlayReader {
 public:
  // Reads the header. `input` must outlive the reader.
  static absl::StatusOr<SelfPlayReader> Open(std::istream& input);

  const std::string& run() const { return run_; }
  // Where the last whole game, or the header, ends.
  uint64_t whole_bytes() const { return whole_bytes_; }

  // Nothing at the end, or at a last game whose writing was cut short. A damaged game is an error,
  // so every move returned is legal.
  absl::StatusOr<std::optional<SelfPlayGame>> Next();

 private:
  SelfPlayReader(std::istream& input, std::string run, uint64_t header_bytes)
      : input_(&input), run_(std::move(run)), whole_bytes_(header_bytes) {}

  std::istream* input_;
  std::string run_;
  uint64_t whole_bytes_;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_TRAIN_SELFPLAY_FILE_H_
