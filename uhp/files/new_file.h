// Writing a new file through to the disk. Each system has its own implementation.

#ifndef WAGGLE_UHP_FILES_NEW_FILE_H_
#define WAGGLE_UHP_FILES_NEW_FILE_H_

#include <filesystem>
#include <system_error>

#include "absl/strings/string_view.h"

namespace waggle {

// Creates a file that must not exist yet, and returns once the disk has the text.
std::error_code WriteNewFile(const std::filesystem::path& path, absl::string_view text);

}  // namespace waggle

#endif  // WAGGLE_UHP_FILES_NEW_FILE_H_
