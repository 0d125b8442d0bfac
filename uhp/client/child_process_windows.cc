// A child runs in a job of its own, which Windows kills when our handle to it closes, however we
// end. Its pipes are named ones, since only those can be waited on with a timeout.

#include <windows.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "uhp/client/child_process.h"

namespace waggle {
namespace {

constexpr DWORD kBufferBytes = 16 * 1024;
// Killing a job is not instant, and until it is done the child's files stay locked.
constexpr DWORD kKillMilliseconds = 5000;

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

Handle Own(HANDLE handle) { return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); }

DWORD ToMilliseconds(absl::Duration timeout) {
  return static_cast<DWORD>(absl::ToInt64Milliseconds(absl::Ceil(timeout, absl::Milliseconds(1))));
}

Handle OpenForChild(const char* path, DWORD access) {
  SECURITY_ATTRIBUTES inheritable = {sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
  return Own(CreateFileA(path, access, 0, &inheritable, OPEN_EXISTING, 0, nullptr));
}

Handle ErrorStreamForChild(bool show_errors) {
  HANDLE copy = nullptr;
  if (show_errors && DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_ERROR_HANDLE),
                                     GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS)) {
    return Own(copy);
  }
  return OpenForChild("NUL", GENERIC_WRITE);
}

// As the C runtime will split it: backslashes are special only before a quote.
void AppendArgument(std::string* line, const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos) {
    *line += word;
    return;
  }
  *line += '"';
  size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') line->append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    *line += c;
  }
  line->append(backslashes, '\\');
  *line += '"';
}

// Our end of a pipe. A transfer that outlasts one call's timeout is still there for the next.
class Pipe {
 public:
  ~Pipe() { Close(); }

  // Returns the child's end.
  Handle Open(bool child_reads) {
    static std::atomic<int> count = 0;
    const std::string name =
        absl::StrCat(R"(\\.\pipe\waggle-)", GetCurrentProcessId(), "-", count++);
    event_ = Own(CreateEventA(nullptr, TRUE, FALSE, nullptr));
    pipe_ = Own(CreateNamedPipeA(name.c_str(),
                                 (child_reads ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                                     FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                 PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, kBufferBytes,
                                 kBufferBytes, 0, nullptr));
    if (!event_ || !pipe_) return nullptr;
    return OpenForChild(name.c_str(), child_reads ? GENERIC_READ | FILE_WRITE_ATTRIBUTES
                                                  : GENERIC_WRITE | FILE_READ_ATTRIBUTES);
  }

  void Close() {
    if (std::exchange(is_pending_, false)) {
      DWORD count = 0;
      CancelIoEx(pipe_.get(), &transfer_);
      GetOverlappedResult(pipe_.get(), &transfer_, &count, TRUE);
    }
    pipe_.reset();
  }

  bool Write(absl::string_view& bytes, absl::Duration timeout) {
    const std::optional<DWORD> count = Transfer(timeout, [&] {
      const auto size = static_cast<DWORD>(bytes.copy(buffer_.data(), buffer_.size()));
      return WriteFile(pipe_.get(), buffer_.data(), size, nullptr, &transfer_);
    });
    bytes.remove_prefix(count.value_or(0));
    return count.has_value();
  }

  bool Read(std::string& bytes, absl::Duration timeout) {
    const std::optional<DWORD> count = Transfer(timeout, [&] {
      return ReadFile(pipe_.get(), buffer_.data(), kBufferBytes, nullptr, &transfer_);
    });
    bytes.append(buffer_.data(), count.value_or(0));
    return count.has_value();
  }

 private:
  // The number of bytes moved, or nothing if the pipe is closed.
  template <typename Start>
  std::optional<DWORD> Transfer(absl::Duration timeout, Start start) {
    if (!is_pending_) {
      transfer_ = {};
      transfer_.hEvent = event_.get();
      if (!start() && GetLastError() != ERROR_IO_PENDING) return std::nullopt;
    }
    is_pending_ = WaitForSingleObject(event_.get(), ToMilliseconds(timeout)) == WAIT_TIMEOUT;
    DWORD count = 0;
    if (is_pending_ || GetOverlappedResult(pipe_.get(), &transfer_, &count, FALSE)) return count;
    return std::nullopt;
  }

  Handle pipe_;
  Handle event_;
  OVERLAPPED transfer_ = {};
  bool is_pending_ = false;
  std::array<char, kBufferBytes> buffer_{};
};

class WindowsProcess final : public ChildProcess {
 public:
  ~WindowsProcess() override {
    if (!process_) return;
    TerminateJobObject(job_.get(), 1);
    TerminateProcess(process_.get(), 1);  // In case it never joined the job.
    WaitForSingleObject(process_.get(), kKillMilliseconds);
    // Later children would inherit our ignoring of Ctrl-C.
    if (is_interrupted_) SetConsoleCtrlHandler(nullptr, FALSE);
  }

  // Returns the error number, or 0.
  DWORD Run(const Launch& launch) {
    job_ = Own(CreateJobObjectA(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    // The second keeps a crash from waiting in a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job_ || !SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                          sizeof(limits))) {
      return GetLastError();
    }
    const Handle input = input_.Open(/*child_reads=*/true);
    if (!input) return GetLastError();
    const Handle output = output_.Open(/*child_reads=*/false);
    if (!output) return GetLastError();
    const Handle errors = ErrorStreamForChild(launch.show_errors);
    if (!errors) return GetLastError();
    return Spawn(launch, {input.get(), output.get(), errors.get()});
  }

  bool Write(absl::string_view& bytes, absl::Duration timeout) override {
    return input_.Write(bytes, timeout);
  }

  bool Read(std::string& bytes, absl::Duration timeout) override {
    return output_.Read(bytes, timeout);
  }

  void CloseInput() override { input_.Close(); }

  // Ctrl-C can only be sent to a whole console, so we join the child's and ignore it ourselves.
  // These are the calls with which MzingaViewer cancels a search.
  void Interrupt() override {
    is_interrupted_ = true;
    FreeConsole();
    if (AttachConsole(GetProcessId(process_.get()))) {
      SetConsoleCtrlHandler(nullptr, TRUE);
      GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
      FreeConsole();
    }
    AttachConsole(ATTACH_PARENT_PROCESS);
  }

  std::optional<int> Wait(absl::Duration timeout) override {
    DWORD status = 0;
    if (WaitForSingleObject(process_.get(), ToMilliseconds(timeout)) != WAIT_OBJECT_0 ||
        !GetExitCodeProcess(process_.get(), &status)) {
      return std::nullopt;
    }
    return static_cast<int>(status);
  }

 private:
  // The child inherits only `streams`, and not the pipes of one that another thread is starting.
  DWORD Spawn(const Launch& launch, std::array<HANDLE, 3> streams) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> storage(size);
    STARTUPINFOEXA startup = {};
    startup.StartupInfo.cb = sizeof(startup);
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams[0];
    startup.StartupInfo.hStdOutput = streams[1];
    startup.StartupInfo.hStdError = streams[2];
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size)) {
      return GetLastError();
    }
    std::string line = absl::StrJoin(launch.words, " ", AppendArgument);
    PROCESS_INFORMATION started = {};
    // It is suspended until it is in the job, and has a hidden console of its own.
    const bool is_started =
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  streams.data(), sizeof(streams), nullptr, nullptr) &&
        CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                       launch.directory.empty() ? nullptr : launch.directory.c_str(),
                       &startup.StartupInfo, &started) &&
        AssignProcessToJobObject(job_.get(), started.hProcess);
    const DWORD error = is_started ? 0 : GetLastError();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    process_ = Own(started.hProcess);
    const Handle thread = Own(started.hThread);
    if (is_started) ResumeThread(thread.get());
    return error;
  }

  Handle job_;
  Handle process_;
  Pipe input_;
  Pipe output_;
  bool is_interrupted_ = false;
};

}  // namespace

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(const Launch& launch) {
  auto process = std::make_unique<WindowsProcess>();
  if (const DWORD error = process->Run(launch)) {
    return absl::FailedPreconditionError(
        absl::StrCat("cannot run ", launch.words.front(), ": ",
                     std::system_category().message(static_cast<int>(error))));
  }
  return std::unique_ptr<ChildProcess>(std::move(process));
}

}  // namespace waggle
