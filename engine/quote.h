// Repeating a user's text in an error message.

#ifndef WAGGLE_ENGINE_QUOTE_H_
#define WAGGLE_ENGINE_QUOTE_H_

#include <string>

#include "absl/strings/string_view.h"

namespace waggle {

// `text` in quotation marks, cut short if it is long and with `?` for each byte that is not
// printable ASCII, so that the message stays one short line of valid UTF-8.
std::string Quote(absl::string_view text);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_QUOTE_H_
