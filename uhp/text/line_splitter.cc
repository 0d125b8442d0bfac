#include "uhp/text/line_splitter.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "engine/byte_order_mark.h"

namespace waggle {

std::vector<InputLine> LineSplitter::Split(absl::string_view bytes) {
  std::vector<InputLine> lines;
  while (true) {
    if (!bytes.empty() && std::exchange(after_cr_, false)) absl::ConsumePrefix(&bytes, "\n");
    const size_t end = bytes.find_first_of("\r\n");
    Extend(bytes.substr(0, end), lines);
    if (end == absl::string_view::npos) return lines;
    EndLine(lines);
    after_cr_ = bytes[end] == '\r';
    bytes.remove_prefix(end + 1);
  }
}

void LineSplitter::Extend(absl::string_view bytes, std::vector<InputLine>& lines) {
  if (skipping_) return;
  unfinished_.append(bytes.data(), bytes.size());
  if (unfinished_.size() > kMaxLineBytes) {
    lines.push_back({.too_long = true});
    unfinished_.clear();
    skipping_ = true;
  }
}

void LineSplitter::EndLine(std::vector<InputLine>& lines) {
  const absl::string_view text =
      absl::StripAsciiWhitespace(absl::StripPrefix(unfinished_, kByteOrderMark));
  if (!skipping_) lines.push_back({.text = std::string(text)});
  unfinished_.clear();
  skipping_ = false;
}

}  // namespace waggle
