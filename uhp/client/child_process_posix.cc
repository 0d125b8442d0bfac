// A child leads a process group of its own, so that one signal ends all that it started. Since a
// process that is killed cannot send that signal, each child has a watchdog: a shell that sends it
// once a pipe from us closes.

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "engine/status_macros.h"
#include "search/limits.h"
#include "uhp/client/child_process.h"

extern "C" char** environ;  // NOLINT: POSIX leaves this declaration to the program.

namespace waggle {
namespace {

constexpr absl::Duration kExitPollInterval = absl::Milliseconds(1);
constexpr size_t kReadBytes = size_t{16} * 1024;
constexpr const char* kWatchdogScript = R"(read -r line; kill -s KILL -- "-$1")";

absl::Status StartError(const Launch& launch, int error) {
  return absl::FailedPreconditionError(
      absl::StrCat("cannot run ", launch.words.front(), launch.directory.empty() ? "" : " in ",
                   launch.directory, ": ", std::generic_category().message(error)));
}

class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { Reset(); }

  int get() const { return descriptor_; }
  void Reset(int descriptor = -1) {
    if (descriptor_ >= 0) close(descriptor_);
    descriptor_ = descriptor;
  }
  bool Await(decltype(pollfd::events) event, absl::Duration timeout) const {
    pollfd request = {.fd = descriptor_, .events = event};
    const absl::Duration rounded = absl::Ceil(timeout, absl::Milliseconds(1));
    return poll(&request, 1, static_cast<int>(absl::ToInt64Milliseconds(rounded))) > 0;
  }

 private:
  int descriptor_ = -1;
};

bool OpenPipe(Descriptor& reader, Descriptor& writer) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return false;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  reader.Reset(ends[0]);
  writer.Reset(ends[1]);
  return true;
}

// Starts a process as the leader of a new group, and returns the error number or 0. Without an
// `output`, what it prints is discarded.
int Spawn(Launch launch, const Descriptor& input, const Descriptor* output, pid_t& id) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const auto discard = [&actions](int stream) {
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
  };
  posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
  if (output == nullptr) {
    discard(STDOUT_FILENO);
  } else {
    posix_spawn_file_actions_adddup2(&actions, output->get(), STDOUT_FILENO);
  }
  if (!launch.show_errors) discard(STDERR_FILENO);
  if (!launch.directory.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, launch.directory.c_str());
  }

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

  std::vector<char*> arguments;
  arguments.reserve(launch.words.size() + 1);
  for (std::string& word : launch.words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  pid_t started = 0;
  const int error =
      posix_spawnp(&started, arguments.front(), &actions, &attributes, arguments.data(), environ);
  if (error == 0) id = started;
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

void Reap(pid_t id) {
  while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

class PosixProcess final : public ChildProcess {
 public:
  ~PosixProcess() override {
    // The child is reaped last, so that its id cannot pass to a stranger while it may be signalled.
    for (const pid_t id : {child_, watchdog_}) {
      if (id != 0) kill(-id, SIGKILL);
    }
    for (const pid_t id : {watchdog_, child_}) {
      if (id != 0) Reap(id);
    }
  }

  absl::Status Run(const Launch& launch) {
    // Not every system can make a pipe that is closed on exec from the start, and a child that
    // inherited another's pipe would hold it open.
    static std::mutex spawning;
    const std::scoped_lock lock(spawning);
    // Writing to a child that has died must be an error, and not the end of us.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));

    Descriptor child_input;
    Descriptor child_output;
    Descriptor watchdog_input;
    if (!OpenPipe(child_input, input_) || !OpenPipe(output_, child_output) ||
        !OpenPipe(watchdog_input, lifeline_)) {
      return StartError(launch, errno);
    }
    fcntl(input_.get(), F_SETFL, O_NONBLOCK);
    if (const int error = Spawn(launch, child_input, &child_output, child_)) {
      return StartError(launch, error);
    }
    const Launch watchdog = {{"/bin/sh", "-c", kWatchdogScript, "watchdog", absl::StrCat(child_)}};
    if (const int error = Spawn(watchdog, watchdog_input, nullptr, watchdog_)) {
      return StartError(watchdog, error);
    }
    return absl::OkStatus();
  }

  bool Write(absl::string_view& bytes, absl::Duration timeout) override {
    const ssize_t count = write(input_.get(), bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
      return true;
    }
    if (errno != EAGAIN) return false;
    input_.Await(POLLOUT, timeout);
    return true;
  }

  bool Read(std::string& bytes, absl::Duration timeout) override {
    if (!output_.Await(POLLIN, timeout)) return true;
    const ssize_t count = read(output_.get(), buffer_.data(), buffer_.size());
    if (count > 0) bytes.append(buffer_.data(), count);
    return count > 0;
  }

  void CloseInput() override { input_.Reset(); }

  void Interrupt() override { kill(child_, SIGINT); }

  std::optional<int> Wait(absl::Duration timeout) override {
    for (const Instant start = Now();; absl::SleepFor(kExitPollInterval)) {
      siginfo_t info{};
      waitid(P_PID, child_, &info, WEXITED | WNOHANG | WNOWAIT);
      if (info.si_pid != 0) return info.si_code == CLD_EXITED ? info.si_status : -info.si_status;
      if (Since(start) >= timeout) return std::nullopt;
    }
  }

 private:
  pid_t child_ = 0;
  pid_t watchdog_ = 0;
  Descriptor input_;
  Descriptor output_;
  Descriptor lifeline_;
  std::array<char, kReadBytes> buffer_{};
};

}  // namespace

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(const Launch& launch) {
  auto process = std::make_unique<PosixProcess>();
  WAGGLE_RETURN_IF_ERROR(process->Run(launch));
  return std::unique_ptr<ChildProcess>(std::move(process));
}

}  // namespace waggle
