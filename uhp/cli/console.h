// The process's standard streams and Ctrl-C, which each operating system handles in its own way.

#ifndef WAGGLE_UHP_CLI_CONSOLE_H_
#define WAGGLE_UHP_CLI_CONSOLE_H_

#include <atomic>
#include <cstdint>
#include <string>

#include "search/limits.h"

namespace waggle {

// Called once by main. Afterwards a closed pipe fails a write rather than ending the process, and a
// terminal takes UTF-8 and ANSI escapes.
void SetUpConsole();

enum class StandardStream : uint8_t { kInput, kOutput, kError };

bool IsTerminal(StandardStream stream);

// Waits for some bytes and returns them, unbuffered; none at the end of the input.
std::string ReadStandardInput();

// The traces that Ctrl-C and SIGINT leave.
struct Interrupt {
  std::atomic<bool> raised = false;  // Never cleared, except by its user.
  std::atomic<Instant> time = Instant();

  void Raise() {
    time = Now();
    raised = true;
  }
};

// From now on, Ctrl-C and SIGINT raise this rather than end the process.
Interrupt& CatchInterrupts();
// From now on, they end it again.
void ReleaseInterrupts();

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_CONSOLE_H_
