#include "uhp/cli/output.h"

#include <cerrno>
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

}  // namespace waggle
