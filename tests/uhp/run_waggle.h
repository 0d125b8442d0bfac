// Runs the built `waggle` for a test, which links waggle_run_support.

#ifndef WAGGLE_TESTS_UHP_RUN_WAGGLE_H_
#define WAGGLE_TESTS_UHP_RUN_WAGGLE_H_

#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "absl/time/time.h"
#include "uhp/client/child_process.h"

namespace waggle {

// How long to wait for something that takes a moment, however busy the machine is.
inline constexpr absl::Duration kPatience = absl::Seconds(60);

std::string WagglePath();
Launch WaggleLaunch(std::vector<std::string> arguments = {});
// A POSIX shell script, in which `waggle` is the built one and standard error joins the output.
Launch ShellLaunch(absl::string_view script);

struct Finished {
  std::optional<int> status;  // As from ChildProcess::Wait.
  std::string output;
};

// Sends `input`, closes it, and waits for the end.
Finished RunToEnd(const Launch& launch, absl::string_view input = "");

// A shell script in which no file can grow.
std::string OnFullDisk(absl::string_view script);

}  // namespace waggle

#endif  // WAGGLE_TESTS_UHP_RUN_WAGGLE_H_
