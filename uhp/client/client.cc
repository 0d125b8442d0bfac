#include "uhp/client/client.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/status_macros.h"

namespace waggle {
namespace {

constexpr absl::Duration kCancelPollInterval = absl::Milliseconds(50);
constexpr absl::Duration kExitTimeout = absl::Milliseconds(500);

absl::Status FloodError() {
  return absl::ResourceExhaustedError("printed a flood of output without an 'ok'");
}

}  // namespace

std::optional<absl::string_view> Reply::Refusal() const {
  for (const std::string& line : lines) {
    if (absl::StartsWith(line, "err") || absl::StartsWith(line, "invalidmove")) return line;
  }
  return std::nullopt;
}

absl::string_view Reply::Answer() const {
  absl::string_view answer;
  for (auto line = lines.rbegin(); line != lines.rend() && answer.empty(); ++line) {
    answer = absl::StripAsciiWhitespace(*line);
  }
  return answer;
}

absl::StatusOr<Client> Client::Start(const Launch& launch, const std::atomic<bool>* cancel) {
  WAGGLE_ASSIGN_OR_RETURN(std::unique_ptr<ChildProcess> process, ChildProcess::Start(launch));
  return Client(std::move(process), cancel);
}

absl::StatusOr<Reply> Client::Ask(absl::string_view command, absl::Duration timeout) {
  const Wait wait = {timeout};
  WAGGLE_RETURN_IF_ERROR(Send(absl::StrCat(command, "\n"), wait));
  return Receive(wait);
}

absl::Status Client::Send(absl::string_view bytes, absl::Duration timeout) {
  return Send(bytes, Wait{timeout});
}

absl::StatusOr<Reply> Client::Receive(absl::Duration timeout) { return Receive(Wait{timeout}); }

absl::StatusOr<std::string> Client::ReadLine(absl::Duration timeout) {
  return ReadLine(Wait{timeout});
}

void Client::Quit() {
  Send("exit\n", kExitTimeout).IgnoreError();
  process_->CloseInput();
  process_->Wait(kExitTimeout);
}

absl::Status Client::Send(absl::string_view bytes, const Wait& wait) {
  while (!bytes.empty()) {
    WAGGLE_ASSIGN_OR_RETURN(const absl::Duration pause, NextPause(wait));
    if (!process_->Write(bytes, pause)) return GoneError();
  }
  return absl::OkStatus();
}

absl::StatusOr<Reply> Client::Receive(const Wait& wait) {
  Reply reply;
  for (size_t bytes = 0; bytes <= kMaxReplyBytes && reply.lines.size() <= kMaxReplyLines;) {
    WAGGLE_ASSIGN_OR_RETURN(std::string line, ReadLine(wait));
    if (line == "ok") {
      reply.elapsed = Since(wait.start);
      return reply;
    }
    bytes += line.size();
    reply.lines.push_back(std::move(line));
  }
  return FloodError();
}

absl::StatusOr<std::string> Client::ReadLine(const Wait& wait) {
  size_t end = received_.find('\n', read_position_);
  while (end == std::string::npos) {
    received_.erase(0, std::exchange(read_position_, 0));
    const size_t searched = received_.size();
    if (searched > kMaxReplyBytes) return FloodError();
    WAGGLE_ASSIGN_OR_RETURN(const absl::Duration pause, NextPause(wait));
    if (!process_->Read(received_, pause)) return GoneError();
    end = received_.find('\n', searched);
  }
  const size_t start = std::exchange(read_position_, end + 1);
  const absl::string_view line(&received_[start], end - start);
  return std::string(absl::StripSuffix(line, "\r"));
}

absl::StatusOr<absl::Duration> Client::NextPause(const Wait& wait) const {
  if (cancel_ != nullptr && *cancel_) return absl::CancelledError("interrupted");
  const absl::Duration left = wait.timeout - Since(wait.start);
  if (left > absl::ZeroDuration()) return std::min(left, kCancelPollInterval);
  return absl::DeadlineExceededError(
      absl::StrCat("did not answer within ",
                   absl::FormatDuration(absl::Ceil(wait.timeout, absl::Milliseconds(1)))));
}

absl::Status Client::GoneError() {
  const std::optional<int> status = process_->Wait(kExitTimeout);
  if (!status) return absl::UnavailableError("closed its input or output");
  return absl::UnavailableError(*status < 0 ? absl::StrCat("was killed by signal ", -*status)
                                            : absl::StrCat("exited with status ", *status));
}

}  // namespace waggle
