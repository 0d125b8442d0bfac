// What the readers of all formats share: the text, and the transcript that they make of it.

#ifndef WAGGLE_ENGINE_RECORD_TRANSCRIBER_H_
#define WAGGLE_ENGINE_RECORD_TRANSCRIBER_H_

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/string_view.h"
#include "engine/record/scanner.h"
#include "engine/record/transcript.h"

namespace waggle {

// A reader goes on to the end of a damaged game, to find the start of the next. From the first
// fault or the first limit passed, no more is stored, so memory stays bounded.
class Transcriber {
 public:
  static constexpr int kMaxGameMib = 8;
  static constexpr int kMaxTags = 1000;

  explicit Transcriber(Scanner& scanner) : scanner_(scanner), start_(scanner.offset()) {}

  Scanner& scanner() { return scanner_; }
  const Transcript& transcript() const { return transcript_; }
  bool IsSound();

  // Notes a fault on the present line, or on `line`.
  void Fail(std::string cause) { Fail(std::move(cause), scanner_.line_number()); }
  void Fail(std::string cause, int64_t line);

  void SetType(absl::string_view text);
  void SetTag(absl::string_view name, absl::string_view value);
  void SetResult(std::optional<GameState> result) { transcript_.result = result; }
  void SetComplete(bool is_complete) { transcript_.is_complete = is_complete; }
  void AddMove(WrittenMove move);
  // On the latest move, as a further line if that has a comment already.
  void AddComment(absl::string_view text);

  Transcript Finish();

 private:
  Scanner& scanner_;
  int64_t start_;
  int64_t other_tag_count_ = 0;
  Transcript transcript_;
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_TRANSCRIBER_H_
