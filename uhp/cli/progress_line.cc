#include "uhp/cli/progress_line.h"

#include <iostream>

#include "absl/strings/str_cat.h"
#include "uhp/cli/console.h"

namespace waggle {
namespace {

constexpr absl::Duration kTerminalInterval = absl::Milliseconds(250);
constexpr absl::Duration kLogInterval = absl::Seconds(2);
constexpr absl::string_view kEraseLine = "\r\x1b[K";

}  // namespace

ProgressLine::ProgressLine() : on_terminal_(IsTerminal(StandardStream::kError)) {}

void ProgressLine::Update(absl::FunctionRef<std::string()> text) {
  if (Since(last_shown_) < (on_terminal_ ? kTerminalInterval : kLogInterval)) return;
  last_shown_ = Now();
  if (!on_terminal_) {
    std::cerr << text() + '\n';
    return;
  }
  // With wrapping off, a line that is too long for the terminal can still be rewritten.
  constexpr absl::string_view kWrapOff = "\x1b[?7l";
  constexpr absl::string_view kWrapOn = "\x1b[?7h";
  std::cerr << absl::StrCat(kEraseLine, kWrapOff, text(), kWrapOn);
  is_shown_ = true;
}

void ProgressLine::Clear() {
  if (is_shown_) std::cerr << kEraseLine;
  is_shown_ = false;
}

std::string FormatProgress(double fraction_done, absl::Duration elapsed) {
  std::string text = absl::StrCat(static_cast<int>(100 * fraction_done), "% done");
  if (fraction_done > 0) {
    const absl::Duration left = elapsed * (1 - fraction_done) / fraction_done;
    absl::StrAppend(&text, ", ", absl::FormatDuration(absl::Ceil(left, absl::Seconds(1))), " left");
  }
  return text;
}

}  // namespace waggle
