// Splits a command line into words, without a shell.

#ifndef WAGGLE_UHP_CLIENT_SPLIT_WORDS_H_
#define WAGGLE_UHP_CLIENT_SPLIT_WORDS_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace waggle {

// Single or double quotes keep spaces in a word. Outside single quotes, a backslash escapes a space
// or a quote, and is otherwise itself, as in a Windows path. Nothing is expanded. There is always
// at least one word.
absl::StatusOr<std::vector<std::string>> SplitWords(absl::string_view text);

}  // namespace waggle

#endif  // WAGGLE_UHP_CLIENT_SPLIT_WORDS_H_
