// Turns a search's limits into the moments at which it stops.

#ifndef WAGGLE_SEARCH_BUDGET_H_
#define WAGGLE_SEARCH_BUDGET_H_

#include <atomic>
#include <cstdint>

#include "absl/time/time.h"
#include "search/limits.h"

namespace waggle {

struct TimeAllowance {
  // What a move should take on average; no new depth is begun after about this long.
  absl::Duration target = absl::InfiniteDuration();
  // When the search is broken off.
  absl::Duration maximum = absl::InfiniteDuration();
};

TimeAllowance AllowTime(const SearchLimits& limits, absl::Duration move_overhead);

// Shared by the threads of one search.
class Budget {
 public:
  // A thread calls Spend after this many nodes, which take well under a millisecond.
  static constexpr uint64_t kNodesPerBatch = 32;

  Budget(const SearchLimits& limits, absl::Duration move_overhead, const std::atomic<bool>* stop);

  int max_depth() const { return max_depth_; }
  bool is_timed() const { return time_.maximum != absl::InfiniteDuration(); }
  // A generous guess at how many nodes that many threads will visit.
  uint64_t ExpectedNodes(int threads) const;
  absl::Duration elapsed() const { return Since(start_); }
  // Those of finished batches.
  uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

  // Returns whether the search may go on.
  bool Spend(uint64_t nodes);
  // `steady_depths` counts the depths in a row that have kept the best move.
  bool AllowsNextDepth(int steady_depths) const;
  void Finish() { is_finished_.store(true, std::memory_order_relaxed); }

 private:
  Instant start_;
  TimeAllowance time_;
  int max_depth_;
  uint64_t max_nodes_;
  const std::atomic<bool>* stop_;
  std::atomic<uint64_t> nodes_ = 0;
  std::atomic<bool> is_finished_ = false;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_BUDGET_H_
