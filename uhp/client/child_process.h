// Another program, with pipes to its standard input and output. Each system has its own
// implementation.

#ifndef WAGGLE_UHP_CLIENT_CHILD_PROCESS_H_
#define WAGGLE_UHP_CLIENT_CHILD_PROCESS_H_

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"

namespace waggle {

struct Launch {
  std::vector<std::string> words;  // The program, which is looked for in PATH, and its arguments.
  std::string directory;           // Empty for ours.
  bool show_errors = false;        // Whether its standard error is ours, or is discarded.
};

// The program and all that it starts are killed when this is destroyed, and also when we are
// killed. Ctrl-C at our terminal does not reach them. Timeouts must be finite.
class ChildProcess {
 public:
  static absl::StatusOr<std::unique_ptr<ChildProcess>> Start(const Launch& launch);
  virtual ~ChildProcess() = default;

  // Each moves as many bytes as it can at once, or none if `timeout` passes first, and returns
  // whether the pipe is still open. Write removes from `bytes`, and Read appends to them.
  virtual bool Write(absl::string_view& bytes, absl::Duration timeout) = 0;
  virtual bool Read(std::string& bytes, absl::Duration timeout) = 0;

  virtual void CloseInput() = 0;
  // Sends SIGINT, or Ctrl-C on Windows.
  virtual void Interrupt() = 0;
  // The exit status, or minus the signal that ended it; nothing if it is still running.
  virtual std::optional<int> Wait(absl::Duration timeout) = 0;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_CLIENT_CHILD_PROCESS_H_
