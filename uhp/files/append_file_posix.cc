// uhp/files/append_file.h for Linux and macOS.

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "uhp/files/append_file.h"

namespace waggle {
namespace {

constexpr mode_t kModeBeforeUmask = 0666;

std::error_code LastError() { return {errno, std::generic_category()}; }

class PosixFile final : public AppendFile {
 public:
  explicit PosixFile(int descriptor) : descriptor_(descriptor) {}
  ~PosixFile() override { close(descriptor_); }

  int64_t Size() const override {
    struct stat status = {};
    return fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
  }

  std::error_code Append(absl::string_view bytes) override {
    while (!bytes.empty()) {
      const ssize_t count = write(descriptor_, bytes.data(), bytes.size());
      if (count < 0) return LastError();
      bytes.remove_prefix(count);
    }
    return {};
  }

  std::error_code Truncate(int64_t size) override {
    return ftruncate(descriptor_, size) == 0 ? std::error_code() : LastError();
  }

 private:
  int descriptor_;
};

}  // namespace

std::unique_ptr<AppendFile> AppendFile::Open(const std::string& path, std::error_code& error) {
  const int descriptor =
      open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, kModeBeforeUmask);
  if (descriptor < 0) {
    error = LastError();
    return nullptr;
  }
  auto file = std::make_unique<PosixFile>(descriptor);
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) return file;
  error =
      errno == EWOULDBLOCK ? std::make_error_code(std::errc::device_or_resource_busy) : LastError();
  return nullptr;
}

}  // namespace waggle
