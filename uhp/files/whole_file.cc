#include "uhp/files/whole_file.h"

#include <filesystem>
#include <random>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "uhp/files/new_file.h"

namespace waggle {

std::error_code CreateWholeFile(const std::filesystem::path& path, absl::string_view text) {
  // An empty file claims the name, which a rename alone would take from whoever has it.
  std::error_code error = WriteNewFile(path, "");
  if (error) return error;
  error = ReplaceWholeFile(path, text);
  if (std::error_code ignored; error) std::filesystem::remove(path, ignored);
  return error;
}

std::error_code ReplaceWholeFile(const std::filesystem::path& path, absl::string_view text) {
  const std::filesystem::path draft =
      path.parent_path() / absl::StrCat(".waggle-", std::random_device()(), ".tmp");
  std::error_code error = WriteNewFile(draft, text);
  if (!error) std::filesystem::rename(draft, path, error);
  if (std::error_code ignored; error) std::filesystem::remove(draft, ignored);
  return error;
}

}  // namespace waggle
