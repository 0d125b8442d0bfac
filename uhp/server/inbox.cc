#include "uhp/server/inbox.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "uhp/text/words.h"

namespace waggle {
namespace {

// A signal can overtake the line that was sent just before it, by about this much on a busy
// machine.
constexpr std::chrono::milliseconds kSignalLead(25);
// A signal handler cannot wake a thread that waits on a condition.
constexpr std::chrono::milliseconds kSignalPollInterval(10);
// A read cannot be taken back, so the command after a search has to pass between the threads. That
// is not worth it for a search that ends within this time anyway.
constexpr std::chrono::milliseconds kBriefSearch(1);

Request MakeRequest(const InputLine& line, Instant arrival) {
  absl::string_view text = absl::StripTrailingAsciiWhitespace(absl::StripSuffix(line.text, ";"));
  const absl::string_view command = TakeWord(text);
  return {.command = absl::AsciiStrToLower(command),
          .arguments = std::string(text),
          .too_long = line.too_long,
          .arrival = arrival};
}

size_t BytesOf(const Request& request) {
  return sizeof(request) + request.command.size() + request.arguments.size();
}

}  // namespace

void Inbox::ReadWhileBusy() {
  std::unique_lock lock(mutex_);
  for (;;) {
    while (!needs_reader()) AwaitBusySpell(lock);
    if (source_ended_) return;
    Read(lock);
    changed_.notify_all();
  }
}

void Inbox::AwaitBusySpell(std::unique_lock<std::mutex>& lock) {
  reader_needed_.wait(lock);
  if (!searching_) return;
  lock.unlock();
  std::this_thread::sleep_for(kBriefSearch);
  lock.lock();
}

void Inbox::Read(std::unique_lock<std::mutex>& lock) {
  reading_ = true;
  lock.unlock();
  const std::string bytes = source_();
  if (bytes.empty()) {
    EndInput();
  } else {
    Feed(bytes);
  }
  lock.lock();
  source_ended_ = bytes.empty();
  reading_ = false;
}

void Inbox::Feed(absl::string_view bytes) {
  const Instant arrival = Now();
  const std::vector<InputLine> lines = splitter_.Split(bytes);
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !is_full(); });
  for (const InputLine& line : lines) Add(line, arrival);
  Update();
  lock.unlock();
  changed_.notify_all();
}

void Inbox::EndInput() { Feed("\nexit\n"); }

void Inbox::Add(const InputLine& line, Instant arrival) {
  if (line.text.empty() && !line.too_long) return;
  Request request = MakeRequest(line, arrival);
  if (request.command == "stop") {
    stopped_ = taken_ + waiting_.size();
  } else if (request.command == "exit") {
    ended_ = true;
  } else if (!ended_) {
    waiting_bytes_ += BytesOf(request);
    waiting_.push_back(std::move(request));
  }
}

std::optional<Request> Inbox::Take() {
  std::unique_lock lock(mutex_);
  pondering_ = false;
  idle_ = true;
  while (!ready_) {
    if (source_ && !reading_) {
      Read(lock);
    } else {
      changed_.wait(lock);
    }
  }
  idle_ = false;
  if (waiting_.empty()) return std::nullopt;
  if (is_full()) changed_.notify_all();
  Request request = std::move(waiting_.front());
  waiting_.pop_front();
  waiting_bytes_ -= BytesOf(request);
  ++taken_;
  Update();
  return request;
}

const std::atomic<bool>& Inbox::BeginPondering() {
  const std::lock_guard lock(mutex_);
  pondering_ = true;
  Update();
  return ready_;
}

std::atomic<bool>& Inbox::BeginSearch(const Request& request, bool is_unlimited) {
  const std::lock_guard lock(mutex_);
  if (on_search_) on_search_(true);
  searching_ = true;
  search_is_unlimited_ = is_unlimited;
  // In this order, a signal that comes between the two steps is not lost.
  interrupt_.raised = false;
  if (interrupt_.time.load() > std::max(settled_, request.arrival - kSignalLead)) {
    interrupt_.raised = true;
  }
  Update();
  return interrupt_.raised;
}

void Inbox::AwaitStop() {
  std::unique_lock lock(mutex_);
  while (!interrupt_.raised) changed_.wait_for(lock, kSignalPollInterval);
}

void Inbox::EndRequest() {
  const std::lock_guard lock(mutex_);
  if (searching_ && on_search_) on_search_(false);
  if (searching_ || waiting_.empty()) settled_ = Now();
  searching_ = false;
}

void Inbox::Update() {
  ready_ = ended_ || !waiting_.empty();
  if (needs_reader()) reader_needed_.notify_one();
  // Without more input no `stop` can come, and an unlimited search would never end.
  const bool is_abandoned = search_is_unlimited_ && (ended_ || is_full());
  if (searching_ && (taken_ <= stopped_ || is_abandoned)) interrupt_.raised = true;
}

}  // namespace waggle
