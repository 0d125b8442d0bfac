#include "engine/record/scanner.h"

#include <algorithm>
#include <istream>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "engine/byte_order_mark.h"

namespace waggle {
namespace {

constexpr std::streamsize kBufferBytes = 1 << 16;

bool IsLineEnd(char c) { return c == '\n' || c == '\r'; }

}  // namespace

absl::string_view Scanner::Take(size_t count) {
  const absl::string_view taken = rest().substr(0, count);
  column_ += taken.size();
  return taken;
}

bool Scanner::Consume(char c) {
  if (column_ == line_.size() || line_[column_] != c) return false;
  ++column_;
  return true;
}

bool Scanner::NextLine() {
  line_.clear();
  column_ = 0;
  line_offset_ = buffer_offset_ + static_cast<int64_t>(buffer_used_);
  if (!FillBuffer()) return false;
  if (has_line_end_) ++line_number_;
  has_line_end_ = false;
  while (!has_line_end_ && line_.size() < kMaxLineBytes && FillBuffer()) {
    const absl::string_view unread = absl::string_view(buffer_).substr(buffer_used_);
    const size_t length = std::find_if(unread.begin(), unread.end(), IsLineEnd) - unread.begin();
    line_.append(unread.data(), length);
    buffer_used_ += length;
    if (length < unread.size()) TakeLineEnd();
  }
  // Once here, or each look at the rest of the line could go through it all again.
  absl::StripTrailingAsciiWhitespace(&line_);
  if (absl::StartsWith(line_, kByteOrderMark)) Take(kByteOrderMark.size());
  return true;
}

bool Scanner::SkipSpace() {
  while (true) {
    column_ = line_.size() - absl::StripLeadingAsciiWhitespace(rest()).size();
    if (column_ < line_.size()) return true;
    if (!NextLine()) return false;
  }
}

bool Scanner::FillBuffer() {
  if (buffer_used_ < buffer_.size()) return true;
  buffer_offset_ += static_cast<int64_t>(buffer_.size());
  buffer_used_ = 0;
  buffer_.resize(kBufferBytes);
  buffer_.resize(input_.read(buffer_.data(), kBufferBytes).gcount());
  return !buffer_.empty();
}

void Scanner::TakeLineEnd() {
  has_line_end_ = true;
  const bool is_return = buffer_[buffer_used_++] == '\r';
  if (is_return && FillBuffer() && buffer_[buffer_used_] == '\n') ++buffer_used_;
}

}  // namespace waggle
