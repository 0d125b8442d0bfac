// uhp/cli/console.h for Linux and macOS.

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdio>

#include "uhp/cli/console.h"

namespace waggle {
namespace {

// A signal handler can reach nothing but a global.
constinit Interrupt interrupt;

void SetHandler(int signal, void (*handler)(int)) {
  struct sigaction action = {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

}  // namespace

void SetUpConsole() {
  SetHandler(SIGPIPE, SIG_IGN);
  SetHandler(SIGXFSZ, SIG_IGN);
}

bool IsTerminal(StandardStream stream) {
  constexpr std::array kDescriptors = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
  return isatty(kDescriptors[static_cast<size_t>(stream)]) == 1;
}

std::string ReadStandardInput() {
  std::array<char, BUFSIZ> bytes;
  while (true) {
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count >= 0) return {bytes.data(), static_cast<size_t>(count)};
    if (errno != EINTR && errno != EAGAIN) return "";
    // The parent process may have left the descriptor non-blocking.
    pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    poll(&input, 1, /*timeout=*/-1);
  }
}

Interrupt& CatchInterrupts() {
  SetHandler(SIGINT, [](int /*signal*/) { interrupt.Raise(); });
  return interrupt;
}

void ReleaseInterrupts() { SetHandler(SIGINT, SIG_DFL); }

}  // namespace waggle
