// Talks the Universal Hive Protocol to an engine in another process.
//
//   absl::StatusOr<Client> engine = Client::Start({.words = {"nokamute"}});
//   engine->Receive(timeout);  // Its greeting.
//   absl::StatusOr<Reply> reply = engine->Ask("perft 5", timeout);

#ifndef WAGGLE_UHP_CLIENT_CLIENT_H_
#define WAGGLE_UHP_CLIENT_CLIENT_H_

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"
#include "search/limits.h"
#include "uhp/client/child_process.h"

namespace waggle {

// Room for a few of the longest GameStrings. Any more without an `ok` is a flood.
inline constexpr size_t kMaxReplyBytes = size_t{2} * 1024 * 1024;
inline constexpr size_t kMaxReplyLines = 50'000;

struct Reply {
  std::vector<std::string> lines;  // All before the `ok`, without their line ends.
  absl::Duration elapsed;          // From the start of the call to the `ok`.

  // The first line that starts with `err` or `invalidmove`.
  std::optional<absl::string_view> Refusal() const;
  // The last line that is not blank, which holds the answer to most commands; empty if none.
  absl::string_view Answer() const;
};

// A call fails with DeadlineExceeded when its timeout, which may be infinite, passes; with
// Unavailable when the engine has gone; with ResourceExhausted on a flood of output; and with
// Cancelled. A refused command is an ordinary reply. Destroying a client kills its engine.
class Client {
 public:
  // Reads nothing yet. Setting `cancel`, from any thread, soon ends whatever call is waiting.
  static absl::StatusOr<Client> Start(const Launch& launch,
                                      const std::atomic<bool>* cancel = nullptr);

  // Sends a line and receives the reply.
  absl::StatusOr<Reply> Ask(absl::string_view command, absl::Duration timeout);

  // Sends `bytes` as they are, without adding a line end.
  absl::Status Send(absl::string_view bytes, absl::Duration timeout);
  // Reads up to the next `ok`.
  absl::StatusOr<Reply> Receive(absl::Duration timeout);
  absl::StatusOr<std::string> ReadLine(absl::Duration timeout);

  // Whether more has arrived than has been asked for.
  bool has_unread_output() const { return read_position_ < received_.size(); }
  // For tests, which send signals and read exit statuses.
  ChildProcess& process() { return *process_; }

  // Gives the engine a moment to exit by itself.
  void Quit();

 private:
  struct Wait {
    absl::Duration timeout;
    Instant start = Now();
  };

  Client(std::unique_ptr<ChildProcess> process, const std::atomic<bool>* cancel)
      : process_(std::move(process)), cancel_(cancel) {}

  absl::Status Send(absl::string_view bytes, const Wait& wait);
  absl::StatusOr<Reply> Receive(const Wait& wait);
  absl::StatusOr<std::string> ReadLine(const Wait& wait);
  // How long to block before looking at `cancel_` again, or why not to.
  absl::StatusOr<absl::Duration> NextPause(const Wait& wait) const;
  absl::Status GoneError();

  std::unique_ptr<ChildProcess> process_;
  const std::atomic<bool>* cancel_;
  std::string received_;
  size_t read_position_ = 0;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_CLIENT_CLIENT_H_
