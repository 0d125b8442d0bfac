#include "engine/record/pgn_reader.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/time/time.h"
#include "engine/record/game_string_reader.h"
#include "engine/record/sgf_reader.h"

namespace waggle {
namespace {

struct ResultWord {
  absl::string_view text;
  std::optional<GameState> result;
};

constexpr std::array<ResultWord, 12> kResultWords = {{
    {"WhiteWins", GameState::kWhiteWins},
    {"BlackWins", GameState::kBlackWins},
    {"Draw", GameState::kDraw},
    {"1-0", GameState::kWhiteWins},
    {"0-1", GameState::kBlackWins},
    {"1/2-1/2", GameState::kDraw},
    {"*", std::nullopt},
    {"NotStarted", std::nullopt},
    {"InProgress", std::nullopt},
    {"Adjudicated", std::nullopt},
    {"Unknown", std::nullopt},
    {"Unkown", std::nullopt},  // hivegame.com's spelling.
}};

const ResultWord* FindResult(absl::string_view text) {
  for (const ResultWord& word : kResultWords) {
    if (text.size() == word.text.size() && absl::EqualsIgnoreCase(text, word.text)) return &word;
  }
  return nullptr;
}

absl::string_view Span(absl::string_view text, bool (*belongs)(char)) {
  return text.substr(0, std::find_if_not(text.begin(), text.end(), belongs) - text.begin());
}

absl::string_view FirstWord(absl::string_view text) {
  return Span(text, [](char c) { return !absl::ascii_isspace(c) && c != '{'; });
}

// `text` starts with a tag's bracket.
absl::string_view TagName(absl::string_view text) {
  return Span(absl::StripLeadingAsciiWhitespace(text.substr(1)),
              [](char c) { return !absl::ascii_isspace(c) && c != '"' && c != '[' && c != ']'; });
}

bool IsTypeTag(absl::string_view name) { return absl::EqualsIgnoreCase(name, "GameType"); }

// The length of the "12." that `text` starts with, or 0.
size_t MoveNumberLength(absl::string_view text) {
  const size_t digits = Span(text, [](char c) { return absl::ascii_isdigit(c); }).size();
  const size_t dots = Span(text.substr(digits), [](char c) { return c == '.'; }).size();
  return digits > 0 && dots > 0 ? digits + dots : 0;
}

// Takes a tag's value and its closing bracket. Mzinga escapes nothing, so a quote ends the value
// only before the bracket, and a backslash may be the last character.
std::optional<std::string> TakeTagValue(Scanner& scanner) {
  const absl::string_view text = absl::StripAsciiWhitespace(scanner.rest());
  const bool is_quoted = absl::StartsWith(text, "\"");
  std::string value;
  for (size_t i = is_quoted ? 1 : 0; i < text.size(); ++i) {
    const absl::string_view after = text.substr(i + 1);
    absl::string_view end = is_quoted ? "" : text.substr(i);
    if (text[i] == '"') end = absl::StripLeadingAsciiWhitespace(after);
    if (absl::StartsWith(end, "]")) {
      scanner.Take(end.data() + 1 - scanner.rest().data());
      return value;
    }
    const bool is_escapable = absl::StartsWith(after, "\\") || absl::StartsWith(after, "\"");
    if (text[i] == '\\' && is_escapable && after != "\"]") ++i;
    value += absl::ascii_iscntrl(text[i]) ? ' ' : text[i];
  }
  scanner.Take();
  return std::nullopt;
}

class PgnReader {
 public:
  explicit PgnReader(Transcriber& transcriber)
      : transcriber_(transcriber), scanner_(transcriber.scanner()) {}

  void Read() {
    while (scanner_.SkipSpace() && !AtNextGame()) {
      if (scanner_.rest().front() == '[') {
        ReadTag();
      } else if (scanner_.Consume('{')) {
        ReadComment();
      } else if (scanner_.Consume('#')) {
        scanner_.Take();
      } else if (!ReadResult()) {
        ReadMove();
      }
    }
  }

 private:
  enum class Part : uint8_t { kTags, kMoves, kAfterResult };

  // Not every game ends with a result, nor even has moves.
  bool AtNextGame() const {
    const absl::string_view text = scanner_.rest();
    if (part_ == Part::kAfterResult) return text.front() != '{';
    if (text.front() != '[') return StartsSgf(text) || StartsGameString(text);
    const absl::string_view name = TagName(text);
    if (IsTypeTag(name) && (has_type_ || transcriber_.transcript().damage)) return true;
    return part_ == Part::kMoves ||
           (!first_tag_.empty() && absl::EqualsIgnoreCase(name, first_tag_));
  }

  void ReadTag() {
    const absl::string_view name = TagName(scanner_.rest());
    scanner_.Take(name.data() + name.size() - scanner_.rest().data());
    if (first_tag_.empty()) first_tag_ = std::string(name);
    has_type_ |= IsTypeTag(name);
    const std::optional<std::string> value = TakeTagValue(scanner_);
    if (!value || name.empty()) {
      transcriber_.Fail(R"(the tag is not of the form [Name "value"])");
    } else if (IsTypeTag(name)) {
      transcriber_.SetType(*value);
    } else if (absl::EqualsIgnoreCase(name, "Result")) {
      result_tag_ = std::string(absl::StripAsciiWhitespace(*value));
      if (const ResultWord* word = FindResult(result_tag_)) transcriber_.SetResult(word->result);
    } else if (absl::EqualsIgnoreCase(name, "Date")) {
      SetDate(*value);
    } else {
      transcriber_.SetTag(name, *value);
    }
  }

  // hivegame.com has its own form, with the time of day.
  void SetDate(absl::string_view text) {
    absl::Time time;
    if (!absl::StrContains(text, '_') ||
        !absl::ParseTime("%d-%b-%Y_%H:%M:%S", text, &time, nullptr)) {
      transcriber_.SetTag("Date", text);
      return;
    }
    transcriber_.SetTag("Date", FormatDateTag(time));
    transcriber_.SetTag("Time", absl::FormatTime("%H:%M:%S", time, absl::UTCTimeZone()));
  }

  void ReadComment() {
    const int64_t first_line = scanner_.line_number();
    std::string comment;
    do {
      const absl::string_view line = scanner_.Take(scanner_.rest().find('}'));
      if (transcriber_.IsSound()) absl::StrAppend(&comment, absl::StripAsciiWhitespace(line), "\n");
      if (scanner_.Consume('}')) {
        transcriber_.AddComment(comment);
        return;
      }
    } while (scanner_.NextLine() && !absl::StartsWithIgnoreCase(scanner_.rest(), "[GameType "));
    transcriber_.Fail("the comment has no closing brace", first_line);
    part_ = Part::kAfterResult;
  }

  // The closing line repeats the Result tag, which may hold anything.
  bool ReadResult() {
    const absl::string_view word = FirstWord(scanner_.rest());
    if (const ResultWord* closing = FindResult(word)) {
      if (closing->result) transcriber_.SetResult(closing->result);
      scanner_.Take(word.size());
    } else if (absl::StripAsciiWhitespace(scanner_.rest()) == result_tag_) {
      scanner_.Take();
    } else {
      return false;
    }
    transcriber_.SetComplete(scanner_.has_line_end());
    part_ = Part::kAfterResult;
    return true;
  }

  // A move runs to the end of its line, or to the next number, comment or result.
  void ReadMove() {
    part_ = Part::kMoves;
    scanner_.Take(MoveNumberLength(scanner_.rest()));
    const absl::string_view text = scanner_.rest();
    absl::string_view after = absl::StripLeadingAsciiWhitespace(text);
    for (absl::string_view word = FirstWord(after);
         !word.empty() && MoveNumberLength(word) == 0 && FindResult(word) == nullptr;
         word = FirstWord(after)) {
      after = absl::StripLeadingAsciiWhitespace(after.substr(word.size()));
    }
    const absl::string_view move =
        absl::StripAsciiWhitespace(scanner_.Take(text.size() - after.size()));
    if (move.empty()) transcriber_.Fail("the move number has no move after it");
    transcriber_.AddMove({std::string(move), scanner_.line_number()});
  }

  Transcriber& transcriber_;
  Scanner& scanner_;
  Part part_ = Part::kTags;
  bool has_type_ = false;
  std::string first_tag_;
  std::string result_tag_;
};

}  // namespace

bool StartsPgn(absl::string_view text) {
  return absl::StartsWith(text, "[") || absl::StartsWith(text, "{") || absl::StartsWith(text, "1.");
}

void ReadPgn(Transcriber& transcriber) { PgnReader(transcriber).Read(); }

}  // namespace waggle
