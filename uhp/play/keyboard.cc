#include "uhp/play/keyboard.h"

#include <future>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "uhp/cli/console.h"

namespace waggle {

std::optional<InputLine> Keyboard::ReadLine(absl::Duration patience) {
  if (lines_.empty() && !has_ended_) AwaitBytes(patience);
  if (lines_.empty()) return std::nullopt;
  InputLine line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

void Keyboard::AwaitBytes(absl::Duration patience) {
  if (!bytes_.valid()) {
    // A read cannot be cancelled, so nothing may wait for this thread to end.
    std::packaged_task<std::string()> read(ReadStandardInput);
    bytes_ = read.get_future();
    std::thread(std::move(read)).detach();
  }
  if (bytes_.wait_for(absl::ToChronoNanoseconds(patience)) != std::future_status::ready) return;
  const std::string bytes = bytes_.get();
  has_ended_ = bytes.empty();
  // The last line need not have a line end.
  for (InputLine& line : splitter_.Split(has_ended_ ? "\n" : bytes)) {
    if (!has_ended_ || !line.text.empty()) lines_.push_back(std::move(line));
  }
}

}  // namespace waggle
