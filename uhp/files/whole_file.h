// Writing a file so that a crash or a full disk never leaves a part of it.

#ifndef WAGGLE_UHP_FILES_WHOLE_FILE_H_
#define WAGGLE_UHP_FILES_WHOLE_FILE_H_

#include <filesystem>
#include <string>
#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace waggle {

// Fails with std::errc::file_exists if the name is taken, even by a rival at the same moment.
std::error_code CreateWholeFile(const std::filesystem::path& path, absl::string_view text);

// The permissions stay, and on failure the old contents too.
std::error_code ReplaceWholeFile(const std::filesystem::path& path, absl::string_view text);

// For output that can be made again, so a new file does not wait for the disk. It may also be a
// link, a pipe or a device. On failure, an old file stays as it was and a new one is removed.
absl::Status WriteOutputFile(const std::string& path, absl::string_view text);

// Removes unfinished output, unless it went to a link, a pipe or a device.
void DiscardOutputFile(const std::filesystem::path& path);

// Catches the usual slips before a long job rather than after it.
absl::Status CheckOutputPath(const std::filesystem::path& path);

}  // namespace waggle

#endif  // WAGGLE_UHP_FILES_WHOLE_FILE_H_
