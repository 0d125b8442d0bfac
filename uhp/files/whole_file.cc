#include "uhp/files/whole_file.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "uhp/files/file_error.h"
#include "uhp/files/new_file.h"

namespace waggle {
namespace {

std::error_code WriteDirectly(const std::filesystem::path& path, absl::string_view text) {
  std::ofstream file(path, std::ios::binary);
  file.write(text.data(), std::ssize(text));
  if (file) file.close();
  if (file) return {};
  const std::error_code error(errno, std::generic_category());
  file.close();
  DiscardOutputFile(path);
  return error;
}

// Where a file system has no permissions to give, the text still matters more.
void CopyPermissions(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  const std::filesystem::perms permissions = std::filesystem::status(from, error).permissions();
  if (!error) std::filesystem::permissions(to, permissions, error);
}

}  // namespace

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
  if (!error) {
    CopyPermissions(path, draft);
    std::filesystem::rename(draft, path, error);
  }
  if (std::error_code ignored; error) std::filesystem::remove(draft, ignored);
  return error;
}

absl::Status WriteOutputFile(const std::string& path, absl::string_view text) {
  std::error_code error;
  const std::filesystem::path target = std::filesystem::canonical(path, error);
  const bool is_old_file = !error && std::filesystem::is_regular_file(target, error);
  return FileError("write", path,
                   is_old_file ? ReplaceWholeFile(target, text) : WriteDirectly(path, text));
}

void DiscardOutputFile(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(std::filesystem::symlink_status(path, ignored))) {
    std::filesystem::remove(path, ignored);
  }
}

absl::Status CheckOutputPath(const std::filesystem::path& path) {
  const auto refuse = [&path](absl::string_view cause) {
    return absl::InvalidArgumentError(absl::StrCat("cannot write ", path.string(), ": ", cause));
  };
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) return refuse("it is a folder");
  if (path.has_parent_path() && !std::filesystem::is_directory(path.parent_path(), ignored)) {
    return refuse("its folder does not exist");
  }
  return absl::OkStatus();
}

}  // namespace waggle
