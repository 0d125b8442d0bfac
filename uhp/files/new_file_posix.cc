// uhp/files/new_file.h for Linux and macOS.

#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "uhp/files/new_file.h"

namespace waggle {

std::error_code WriteNewFile(const std::filesystem::path& path, absl::string_view text) {
  std::FILE* const file = std::fopen(path.c_str(), "wx");
  if (file == nullptr) return {errno, std::generic_category()};
  const bool is_written = text.empty() || (std::fwrite(text.data(), text.size(), 1, file) == 1 &&
                                           std::fflush(file) == 0 && fsync(fileno(file)) == 0);
  const std::error_code error(is_written ? 0 : errno, std::generic_category());
  std::fclose(file);
  return error;
}

}  // namespace waggle
