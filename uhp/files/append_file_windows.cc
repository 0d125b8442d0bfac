// uhp/files/append_file.h for Windows, where not sharing the right to write is the lock.

#include <windows.h>

#include "uhp/files/append_file.h"

namespace waggle {
namespace {

std::error_code LastError() { return {static_cast<int>(GetLastError()), std::system_category()}; }

class WindowsFile final : public AppendFile {
 public:
  explicit WindowsFile(HANDLE handle) : handle_(handle) {}
  ~WindowsFile() override { CloseHandle(handle_); }

  int64_t Size() const override {
    LARGE_INTEGER size = {};
    return GetFileSizeEx(handle_, &size) ? size.QuadPart : 0;
  }

  std::error_code Append(absl::string_view bytes) override {
    Seek(Size());
    DWORD count = 0;
    return WriteFile(handle_, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr)
               ? std::error_code()
               : LastError();
  }

  std::error_code Truncate(int64_t size) override {
    return Seek(size) && SetEndOfFile(handle_) ? std::error_code() : LastError();
  }

 private:
  bool Seek(int64_t offset) {
    return SetFilePointerEx(handle_, {.QuadPart = offset}, nullptr, FILE_BEGIN);
  }

  HANDLE handle_;
};

}  // namespace

std::unique_ptr<AppendFile> AppendFile::Open(const std::string& path, std::error_code& error) {
  HANDLE handle = CreateFileA(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle != INVALID_HANDLE_VALUE) return std::make_unique<WindowsFile>(handle);
  error = GetLastError() == ERROR_SHARING_VIOLATION
              ? std::make_error_code(std::errc::device_or_resource_busy)
              : LastError();
  return nullptr;
}

}  // namespace waggle
