// Walks through the text of a game file, keeping one line of it in memory.

#ifndef WAGGLE_ENGINE_RECORD_SCANNER_H_
#define WAGGLE_ENGINE_RECORD_SCANNER_H_

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>

#include "absl/strings/string_view.h"

namespace waggle {

// A line ends with LF, CRLF or CR. Byte-order marks are dropped from the start of any line, since
// files get joined.
class Scanner {
 public:
  // A longer line comes in parts.
  static constexpr size_t kMaxLineBytes = size_t{16} << 20U;

  explicit Scanner(std::istream& input) : input_(input) {}

  // What is left of the present line, without white space at its end. Valid until the next line is
  // read.
  absl::string_view rest() const { return absl::string_view(line_).substr(column_); }
  int64_t line_number() const { return line_number_; }
  bool has_line_end() const { return has_line_end_; }
  // The number of bytes before rest().
  int64_t offset() const { return line_offset_ + static_cast<int64_t>(column_); }

  // Moves past `count` bytes of rest(), or all of it, and returns them.
  absl::string_view Take(size_t count = absl::string_view::npos);
  // Moves past `c` if it comes next.
  bool Consume(char c);
  // These two return false at the end of the input.
  bool NextLine();
  // Moves to the next thing that is not white space, on this line or a later one.
  bool SkipSpace();

 private:
  bool FillBuffer();
  void TakeLineEnd();

  std::istream& input_;
  std::string buffer_;
  size_t buffer_used_ = 0;
  int64_t buffer_offset_ = 0;

  std::string line_;
  size_t column_ = 0;
  int64_t line_offset_ = 0;
  int64_t line_number_ = 0;
  bool has_line_end_ = true;
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_SCANNER_H_
