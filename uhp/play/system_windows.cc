// uhp/play/system.h for Windows.

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>
#include <utility>

#include "uhp/play/system.h"

namespace waggle {

std::optional<TerminalSize> MeasureTerminal() {
  CONSOLE_SCREEN_BUFFER_INFO info = {};
  if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &info)) return std::nullopt;
  const SMALL_RECT window = info.srWindow;
  return TerminalSize{window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

std::error_code WriteNewFile(const std::filesystem::path& path, absl::string_view text) {
  const int file =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  if (file < 0) return {errno, std::generic_category()};
  errno = ENOSPC;  // What a short write means.
  const int written = _write(file, text.data(), static_cast<unsigned>(text.size()));
  const bool is_written = std::cmp_equal(written, text.size()) && _commit(file) == 0;
  const std::error_code error(is_written ? 0 : errno, std::generic_category());
  _close(file);
  return error;
}

}  // namespace waggle
