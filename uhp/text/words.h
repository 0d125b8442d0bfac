// The words of a protocol command, taken one at a time.

#ifndef WAGGLE_UHP_TEXT_WORDS_H_
#define WAGGLE_UHP_TEXT_WORDS_H_

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/string_view.h"

namespace waggle {

// Removes the first word from `text`, with the white space after it. Empty if there is none.
inline absl::string_view TakeWord(absl::string_view& text) {
  const absl::string_view word =
      text.substr(0, std::ranges::find_if(text, absl::ascii_isblank) - text.begin());
  text = absl::StripLeadingAsciiWhitespace(text.substr(word.size()));
  return word;
}

}  // namespace waggle

#endif  // WAGGLE_UHP_TEXT_WORDS_H_
