// Shows on standard error how a long job is going.

#ifndef WAGGLE_UHP_CLI_PROGRESS_LINE_H_
#define WAGGLE_UHP_CLI_PROGRESS_LINE_H_

#include <string>

#include "absl/functional/function_ref.h"
#include "absl/time/time.h"
#include "search/limits.h"

namespace waggle {

// On a terminal, one line that is rewritten a few times a second and erased at the end. In a log, a
// new line every few seconds. A short job shows nothing. One call at a time.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine() { Clear(); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  // Cheap enough to call often: `text` is asked for only when it is time to show it.
  void Update(absl::FunctionRef<std::string()> text);
  // Makes way for other output.
  void Clear();

 private:
  bool on_terminal_;
  Instant last_shown_ = Now();
  bool is_shown_ = false;
};

// Such as "25% done, 3m12s left", for a job that has taken `elapsed` so far.
std::string FormatProgress(double fraction_done, absl::Duration elapsed);

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_PROGRESS_LINE_H_
