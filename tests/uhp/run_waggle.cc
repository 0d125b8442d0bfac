#include "tests/uhp/run_waggle.h"

#include <filesystem>
#include <memory>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "search/limits.h"

namespace waggle {

std::string WagglePath() { return WAGGLE_PROGRAM; }

Launch WaggleLaunch(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), WagglePath());
  return {.words = arguments, .show_errors = true};
}

Launch ShellLaunch(absl::string_view script) {
  const std::string folder = std::filesystem::path(WagglePath()).parent_path().string();
  return {.words = {"sh", "-c", absl::StrCat("PATH=\"$0:$PATH\"; exec 2>&1; ", script), folder}};
}

Finished RunToEnd(const Launch& launch, absl::string_view input) {
  const absl::StatusOr<std::unique_ptr<ChildProcess>> started = ChildProcess::Start(launch);
  if (!started.ok()) return {.output = started.status().ToString()};
  ChildProcess& process = **started;
  const Instant start = Now();
  const auto time_left = [start] { return kPatience - Since(start); };
  Finished finished;
  // Reading in between keeps a full output pipe from blocking the input.
  while (!input.empty() && time_left() > absl::ZeroDuration() &&
         process.Write(input, absl::Milliseconds(1))) {
    process.Read(finished.output, absl::ZeroDuration());
  }
  process.CloseInput();
  while (time_left() > absl::ZeroDuration() && process.Read(finished.output, time_left())) {
  }
  finished.status = process.Wait(kPatience);
  return finished;
}

std::string OnFullDisk(absl::string_view script) {
  // ThreadSanitizer writes a temporary file before `main`, unless it cannot create one.
  return absl::StrCat("export TMPDIR=/dev/null && ulimit -f 0 && ", script);
}

}  // namespace waggle
