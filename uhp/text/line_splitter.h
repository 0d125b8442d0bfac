// Cuts a stream of bytes into lines, in bounded memory.

#ifndef WAGGLE_UHP_TEXT_LINE_SPLITTER_H_
#define WAGGLE_UHP_TEXT_LINE_SPLITTER_H_

#include <cstddef>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace waggle {

inline constexpr size_t kMaxLineMib = 1;
inline constexpr size_t kMaxLineBytes = kMaxLineMib << 20U;

struct InputLine {
  std::string text;       // Without a byte-order mark or white space at its ends.
  bool too_long = false;  // If so, there is no text.
};

// A line ends at CR, LF or CRLF. Gives a line that is too long at once, without waiting for its
// end.
class LineSplitter {
 public:
  // Returns the lines that `bytes` complete.
  std::vector<InputLine> Split(absl::string_view bytes);

 private:
  void Extend(absl::string_view bytes, std::vector<InputLine>& lines);
  void EndLine(std::vector<InputLine>& lines);

  std::string unfinished_;
  bool skipping_ = false;  // The rest of a line that is too long.
  bool after_cr_ = false;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_TEXT_LINE_SPLITTER_H_
