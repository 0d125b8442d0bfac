// Saying what went wrong with a file.

#ifndef WAGGLE_UHP_FILES_FILE_ERROR_H_
#define WAGGLE_UHP_FILES_FILE_ERROR_H_

#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"

namespace waggle {

// "cannot `action` `path`: " and the cause, or OK if there is no error.
inline absl::Status FileError(absl::string_view action, absl::string_view path,
                              std::error_code error) {
  if (!error) return absl::OkStatus();
  const bool is_locked = error == std::errc::device_or_resource_busy;
  return absl::DataLossError(absl::StrCat("cannot ", action, " ", path, ": ",
                                          is_locked ? "another run is using it" : error.message()));
}

}  // namespace waggle

#endif  // WAGGLE_UHP_FILES_FILE_ERROR_H_
