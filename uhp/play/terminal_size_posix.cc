// uhp/play/terminal_size.h for Linux and macOS.

#include <sys/ioctl.h>
#include <unistd.h>

#include "uhp/play/terminal_size.h"

namespace waggle {

std::optional<TerminalSize> MeasureTerminal() {
  winsize size = {};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return TerminalSize{size.ws_col, size.ws_row};
}

}  // namespace waggle
