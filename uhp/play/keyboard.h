// Lines of standard input, for a caller that has a clock to watch meanwhile.

#ifndef WAGGLE_UHP_PLAY_KEYBOARD_H_
#define WAGGLE_UHP_PLAY_KEYBOARD_H_

#include <deque>
#include <future>
#include <optional>
#include <string>

#include "absl/time/time.h"
#include "uhp/text/line_splitter.h"

namespace waggle {

class Keyboard {
 public:
  // Nothing if no line is complete within `patience`.
  std::optional<InputLine> ReadLine(absl::Duration patience);
  // Whether the input has ended and its last line has been read.
  bool is_exhausted() const { return has_ended_ && lines_.empty(); }

 private:
  void AwaitBytes(absl::Duration patience);

  std::future<std::string> bytes_;
  LineSplitter splitter_;
  std::deque<InputLine> lines_;
  bool has_ended_ = false;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_KEYBOARD_H_
