// Writing results, so that a closed pipe or a full disk is noticed at once.

#ifndef WAGGLE_UHP_CLI_OUTPUT_H_
#define WAGGLE_UHP_CLI_OUTPUT_H_

#include <iosfwd>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace waggle {

// Writes and flushes. Fails if this or an earlier write to `output` did.
absl::Status WriteOutput(std::ostream& output, absl::string_view text);

// The same for standard output.
absl::Status Print(absl::string_view text);

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_OUTPUT_H_
