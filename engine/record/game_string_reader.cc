#include "engine/record/game_string_reader.h"

#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "engine/game.h"

namespace waggle {

bool StartsGameString(absl::string_view text) {
  constexpr absl::string_view kStart = "Base";
  if (!absl::StartsWithIgnoreCase(text, kStart)) return false;
  const absl::string_view after = absl::StripLeadingAsciiWhitespace(text.substr(kStart.size()));
  return after.empty() || after.front() == '+' || after.front() == ';';
}

void ReadGameString(Transcriber& transcriber) {
  Scanner& scanner = transcriber.scanner();
  const GameStringParts parts = SplitGameString(scanner.Take());
  transcriber.SetType(parts.type);
  for (const absl::string_view move : absl::StrSplit(parts.moves, ';', absl::SkipWhitespace())) {
    transcriber.AddMove({std::string(absl::StripAsciiWhitespace(move)), scanner.line_number()});
  }
}

}  // namespace waggle
