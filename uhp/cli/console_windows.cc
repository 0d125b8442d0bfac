// uhp/cli/console.h for Windows.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstddef>
#include <cstdio>

#include "uhp/cli/console.h"

namespace waggle {
namespace {

// A control handler can reach nothing but globals.
constinit Interrupt interrupt;
constinit std::atomic<bool> catching = false;

HANDLE HandleOf(StandardStream stream) {
  constexpr std::array kIds = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  return GetStdHandle(kIds[static_cast<size_t>(stream)]);
}

BOOL WINAPI OnControlEvent(DWORD event) {
  if (event != CTRL_C_EVENT || !catching) return FALSE;
  interrupt.Raise();
  return TRUE;
}

}  // namespace

void SetUpConsole() {
  _setmode(_fileno(stdout), _O_BINARY);
  SetConsoleCP(CP_UTF8);
  SetConsoleOutputCP(CP_UTF8);
  for (const StandardStream stream : {StandardStream::kOutput, StandardStream::kError}) {
    DWORD mode = 0;
    if (GetConsoleMode(HandleOf(stream), &mode)) {
      SetConsoleMode(HandleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  // A parent that ignores Ctrl-C passes that on, unless it is undone.
  SetConsoleCtrlHandler(nullptr, FALSE);
  SetConsoleCtrlHandler(OnControlEvent, TRUE);
}

bool IsTerminal(StandardStream stream) {
  DWORD mode = 0;
  return GetConsoleMode(HandleOf(stream), &mode) != 0;
}

std::string ReadStandardInput() {
  const HANDLE input = HandleOf(StandardStream::kInput);
  const bool is_pipe = GetFileType(input) == FILE_TYPE_PIPE;
  std::array<char, BUFSIZ> bytes;
  while (true) {
    DWORD count = 0;
    SetLastError(ERROR_SUCCESS);
    const bool succeeded = ReadFile(input, bytes.data(), BUFSIZ, &count, nullptr) != 0;
    // Ctrl-C cuts a read from the console short, and a pipe passes on writes of no bytes.
    const bool goes_on = GetLastError() == ERROR_OPERATION_ABORTED || (succeeded && is_pipe);
    if (count > 0 || !goes_on) return {bytes.data(), count};
  }
}

Interrupt& CatchInterrupts() {
  catching = true;
  return interrupt;
}

void ReleaseInterrupts() { catching = false; }

}  // namespace waggle
