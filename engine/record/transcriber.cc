#include "engine/record/transcriber.h"

#include <iterator>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace waggle {
namespace {

constexpr int64_t kMaxGameBytes = int64_t{Transcriber::kMaxGameMib} << 20U;
static_assert(kMaxGameBytes < int64_t{Scanner::kMaxLineBytes}, "a line in parts must be refused");

}  // namespace

bool Transcriber::IsSound() {
  if (!transcript_.damage && scanner_.offset() - start_ > kMaxGameBytes) {
    Fail(absl::StrCat("the game's text is longer than the limit of ", kMaxGameMib, " MiB"));
  }
  return !transcript_.damage;
}

void Transcriber::Fail(std::string cause, int64_t line) {
  if (!transcript_.damage) transcript_.damage = Damage{line, std::move(cause)};
}

void Transcriber::SetType(absl::string_view text) {
  if (!IsSound()) return;
  const absl::StatusOr<GameType> type = ParseGameType(absl::StripAsciiWhitespace(text));
  if (type.ok()) {
    transcript_.type = *type;
  } else {
    Fail(std::string(type.status().message()));
  }
}

void Transcriber::SetTag(absl::string_view name, absl::string_view value) {
  // Writing a game adds the usual ones, which must not take it past the limit.
  if (!IsUsualTag(name) && ++other_tag_count_ > kMaxTags) {
    Fail(absl::StrCat("the game has more than the limit of ", kMaxTags, " tags"));
  }
  if (IsSound()) transcript_.tags.Set(name, absl::StripAsciiWhitespace(value));
}

void Transcriber::AddMove(WrittenMove move) {
  if (!IsSound()) return;
  if (std::ssize(transcript_.moves) == kMaxGamePlies) {
    Fail(absl::StrCat("the game is longer than the limit of ", kMaxGamePlies, " plies"));
    return;
  }
  transcript_.moves.push_back(std::move(move));
}

void Transcriber::AddComment(absl::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  if (text.empty() || !IsSound()) return;
  AppendComment(transcript_.comments[static_cast<int>(transcript_.moves.size())], text);
}

Transcript Transcriber::Finish() {
  scanner_.SkipSpace();
  transcript_.end_offset = scanner_.offset();
  return std::move(transcript_);
}

}  // namespace waggle
