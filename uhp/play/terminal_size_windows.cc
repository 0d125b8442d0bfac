// uhp/play/terminal_size.h for Windows.

#include <windows.h>

#include "uhp/play/terminal_size.h"

namespace waggle {

std::optional<TerminalSize> MeasureTerminal() {
  CONSOLE_SCREEN_BUFFER_INFO info = {};
  if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &info)) return std::nullopt;
  const SMALL_RECT window = info.srWindow;
  return TerminalSize{window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

}  // namespace waggle
