#include "engine/game_type.h"

#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/quote.h"

namespace waggle {
namespace {

constexpr absl::string_view kBaseWord = "Base";
constexpr absl::string_view kQueenFirstWord = "QueenFirst";

std::string OptionalLetters(KindSet kinds) {
  std::string letters;
  for (const Kind kind : kinds - kBaseKinds) letters += Traits(kind).letter;
  return letters;
}

absl::Status NotAGameType(absl::string_view text, absl::string_view cause) {
  return absl::InvalidArgumentError(absl::StrCat(Quote(text), " is not a game type: ", cause));
}

}  // namespace

std::optional<Kind> KindWithLetter(char letter) {
  const char capital = absl::ascii_toupper(letter);
  for (const Kind kind : kAllKinds) {
    if (Traits(kind).letter == capital) return kind;
  }
  return std::nullopt;
}

absl::StatusOr<GameType> ParseGameType(absl::string_view text) {
  std::vector<absl::string_view> parts = absl::StrSplit(text, absl::MaxSplits('+', 2));
  for (absl::string_view& part : parts) part = absl::StripAsciiWhitespace(part);
  GameType type;
  if (parts.size() > 1 && absl::EqualsIgnoreCase(parts.back(), kQueenFirstWord)) {
    type.queen_first = true;
    parts.pop_back();
  }
  if (parts.size() > 2 || !absl::EqualsIgnoreCase(parts.front(), kBaseWord) ||
      parts.back().empty()) {
    return NotAGameType(text, "write Base[+letters][+QueenFirst], such as Base+MLP");
  }
  for (const char letter : parts.size() > 1 ? parts.back() : "") {
    const std::optional<Kind> kind = KindWithLetter(letter);
    if (!kind || kBaseKinds.Has(*kind)) {
      return NotAGameType(text, absl::StrCat(Quote({&letter, 1}), " is not one of the letters ",
                                             OptionalLetters(kAllKinds)));
    }
    if (type.kinds.Has(*kind)) {
      return NotAGameType(text, absl::StrCat("it names the ", Traits(*kind).name, " twice"));
    }
    type.kinds.Add(*kind);
  }
  return type;
}

std::string FormatGameType(GameType type) {
  std::string text(kBaseWord);
  if (type.kinds != kBaseKinds) absl::StrAppend(&text, "+", OptionalLetters(type.kinds));
  if (type.queen_first) absl::StrAppend(&text, "+", kQueenFirstWord);
  return text;
}

}  // namespace waggle
