// A file that one process at a time adds to. Each system has its own implementation.

#ifndef WAGGLE_UHP_FILES_APPEND_FILE_H_
#define WAGGLE_UHP_FILES_APPEND_FILE_H_

#include <cstdint>
#include <memory>
#include <string>
#include <system_error>

#include "absl/strings/string_view.h"

namespace waggle {

class AppendFile {
 public:
  // Creates the file if need be, and locks it until this is destroyed or the process dies. The
  // error is device_or_resource_busy if another has the lock. Anyone may still read it.
  static std::unique_ptr<AppendFile> Open(const std::string& path, std::error_code& error);
  virtual ~AppendFile() = default;

  // 0 for a pipe or a device.
  virtual int64_t Size() const = 0;
  // After an error, some of `bytes` may have been written.
  virtual std::error_code Append(absl::string_view bytes) = 0;
  virtual std::error_code Truncate(int64_t size) = 0;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_FILES_APPEND_FILE_H_
