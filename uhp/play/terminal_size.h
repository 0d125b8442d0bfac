// The size of the terminal. Each system has its own implementation.

#ifndef WAGGLE_UHP_PLAY_TERMINAL_SIZE_H_
#define WAGGLE_UHP_PLAY_TERMINAL_SIZE_H_

#include <optional>

namespace waggle {

struct TerminalSize {
  int columns;
  int lines;
};

// Of standard output, if that is a terminal which knows its size.
std::optional<TerminalSize> MeasureTerminal();

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_TERMINAL_SIZE_H_
