// Writing a file so that a crash or a full disk never leaves a part of it.

#ifndef WAGGLE_UHP_FILES_WHOLE_FILE_H_
#define WAGGLE_UHP_FILES_WHOLE_FILE_H_

#include <filesystem>
#include <system_error>

#include "absl/strings/string_view.h"

namespace waggle {

// Fails with std::errc::file_exists if the name is taken, even by a rival at the same moment.
std::error_code CreateWholeFile(const std::filesystem::path& path, absl::string_view text);

// On failure, the old contents stay.
std::error_code ReplaceWholeFile(const std::filesystem::path& path, absl::string_view text);

}  // namespace waggle

#endif  // WAGGLE_UHP_FILES_WHOLE_FILE_H_
