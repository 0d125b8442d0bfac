#include "uhp/client/split_words.h"

#include <optional>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace waggle {
namespace {

bool IsQuote(char c) { return c == '"' || c == '\''; }

bool StartsWithEscape(absl::string_view text) {
  return text.size() >= 2 && text[0] == '\\' && (text[1] == ' ' || IsQuote(text[1]));
}

// Removes the word that `text` starts with. There is none if a quote is left open.
std::optional<std::string> TakeWord(absl::string_view& text) {
  std::string word;
  std::optional<char> quote;
  for (; !text.empty() && (quote || !absl::ascii_isspace(text[0])); text.remove_prefix(1)) {
    if (quote != '\'' && StartsWithEscape(text)) {
      text.remove_prefix(1);
      word += text[0];
    } else if (quote == text[0]) {
      quote.reset();
    } else if (!quote && IsQuote(text[0])) {
      quote = text[0];
    } else {
      word += text[0];
    }
  }
  if (quote) return std::nullopt;
  return word;
}

}  // namespace

absl::StatusOr<std::vector<std::string>> SplitWords(absl::string_view text) {
  std::vector<std::string> words;
  for (absl::string_view rest = absl::StripAsciiWhitespace(text); !rest.empty();
       rest = absl::StripLeadingAsciiWhitespace(rest)) {
    const std::optional<std::string> word = TakeWord(rest);
    if (!word) return absl::InvalidArgumentError(absl::StrCat("a quote is not closed in: ", text));
    words.push_back(*word);
  }
  if (words.empty()) return absl::InvalidArgumentError("the command line is empty");
  return words;
}

}  // namespace waggle
