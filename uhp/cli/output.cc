#include "uhp/cli/output.h"

#include <cerrno>
#include <fstream>
#include <iostream>

namespace waggle {

absl::Status WriteOutput(std::ostream& output, absl::string_view text) {
  constexpr absl::string_view kFailure = "cannot write the output";
  errno = 0;
  if (output.write(text.data(), static_cast<std::streamsize>(text.size())).flush()) {
    return absl::OkStatus();
  }
  return errno == 0 ? absl::DataLossError(kFailure) : absl::ErrnoToStatus(errno, kFailure);
}

absl::Status Print(absl::string_view text) { return WriteOutput(std::cout, text); }

absl::Status WriteFile(const std::string& path, absl::string_view text) {
  std::ofstream file(path, std::ios::binary);
  file.write(text.data(), static_cast<std::streamsize>(text.size()));
  if (file) file.close();
  return file ? absl::OkStatus() : absl::ErrnoToStatus(errno, "cannot write " + path);
}

}  // namespace waggle
