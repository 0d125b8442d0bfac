// The commands that wait their turn, and what `stop`, `exit`, Ctrl-C and the end of the input mean
// for the search that is running.

#ifndef WAGGLE_UHP_SERVER_INBOX_H_
#define WAGGLE_UHP_SERVER_INBOX_H_

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/string_view.h"
#include "search/limits.h"
#include "uhp/cli/console.h"
#include "uhp/text/line_splitter.h"

namespace waggle {

struct Request {
  std::string command;  // The line's first word, in lower case.
  std::string arguments;
  bool too_long = false;
  Instant arrival;
};

// One thread takes the requests and answers them. It reads the input itself when it is idle, which
// spares a client the wait for a second thread to wake. That one reads while the first is busy.
class Inbox {
 public:
  // Past this, the input is left unread until there is room again.
  static constexpr size_t kMaxWaitingBytes = size_t{4} << 20U;

  // Waits for some bytes, and returns none at the end of the input.
  using Source = std::function<std::string()>;

  // `on_search` is told when each search begins and ends. Without a source, the input is fed.
  explicit Inbox(Interrupt& interrupt, std::function<void(bool running)> on_search = {},
                 Source source = {})
      : interrupt_(interrupt), on_search_(std::move(on_search)), source_(std::move(source)) {}

  // The second thread's work, until the input ends.
  void ReadWhileBusy();
  // Waits while there is no room.
  void Feed(absl::string_view bytes);
  void EndInput();

  // Called before pondering. Returns a flag that is set once Take would return at once.
  const std::atomic<bool>& BeginPondering();
  // Waits for the next request; nothing after the last.
  std::optional<Request> Take();
  // Called when the request starts a search or a perft. Returns the flag that ends it.
  std::atomic<bool>& BeginSearch(const Request& request, bool is_unlimited);
  // Waits until that flag is set.
  void AwaitStop();
  // Called before the reply's end is written, and so before the client can react to it.
  void EndRequest();

 private:
  void AwaitBusySpell(std::unique_lock<std::mutex>& lock);
  void Read(std::unique_lock<std::mutex>& lock);
  void Add(const InputLine& line, Instant arrival);
  // Brings both flags, and the second thread, up to date after any change.
  void Update();
  bool is_full() const { return waiting_bytes_ > kMaxWaitingBytes; }
  // A request that the idle thread is about to take does not make it busy. If it did, the second
  // thread would keep the input for good once it had it.
  bool needs_reader() const {
    return !reading_ && !idle_ && (searching_ || pondering_ || !waiting_.empty());
  }

  Interrupt& interrupt_;  // Its flag also serves for the other reasons to stop.
  std::function<void(bool running)> on_search_;
  Source source_;
  LineSplitter splitter_;
  std::atomic<bool> ready_ = false;

  std::mutex mutex_;  // For all below.
  std::condition_variable changed_;
  std::condition_variable reader_needed_;
  std::deque<Request> waiting_;
  size_t waiting_bytes_ = 0;
  bool ended_ = false;
  // Counts of requests: those taken, and those that came before the latest `stop`.
  uint64_t taken_ = 0;
  uint64_t stopped_ = 0;
  bool reading_ = false;
  bool source_ended_ = false;
  bool idle_ = false;
  bool pondering_ = false;
  bool searching_ = false;
  bool search_is_unlimited_ = false;
  // An interrupt before this was not meant for any search still to come.
  Instant settled_ = Now();
};

}  // namespace waggle

#endif  // WAGGLE_UHP_SERVER_INBOX_H_
