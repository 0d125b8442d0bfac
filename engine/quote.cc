#include "engine/quote.h"

#include <cstddef>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace waggle {

std::string Quote(absl::string_view text) {
  constexpr size_t kMaxShown = 40;
  std::string shown(text.substr(0, kMaxShown));
  for (char& letter : shown) {
    if (!absl::ascii_isprint(letter)) letter = absl::ascii_isspace(letter) ? ' ' : '?';
  }
  return absl::StrCat("\"", shown, text.size() > kMaxShown ? "...\"" : "\"");
}

}  // namespace waggle
