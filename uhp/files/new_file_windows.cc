// uhp/files/new_file.h for Windows.

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <cerrno>
#include <utility>

#include "uhp/files/new_file.h"

namespace waggle {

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
