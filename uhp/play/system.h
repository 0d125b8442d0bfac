// What the terminal game needs from the operating system.

#ifndef WAGGLE_UHP_PLAY_SYSTEM_H_
#define WAGGLE_UHP_PLAY_SYSTEM_H_

#include <filesystem>
#include <optional>
#include <system_error>

#include "absl/strings/string_view.h"

namespace waggle {

struct TerminalSize {
  int columns;
  int lines;
};

// Of standard output, if that is a terminal which knows its size.
std::optional<TerminalSize> MeasureTerminal();

// Creates a file that must not exist yet, and returns once the disk has the text.
std::error_code WriteNewFile(const std::filesystem::path& path, absl::string_view text);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_SYSTEM_H_
