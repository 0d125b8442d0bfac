#include "search/budget.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace waggle {
namespace {

constexpr int kMaxOverheadDivisor = 10;
// A game lasts about 30 moves a side, and the early ones decide more of it.
constexpr int kExpectedMovesLeft = 20;
// Spending less than the increment refills a low clock.
constexpr double kIncrementShare = 0.7;
// The clock keeps back at least this many overheads, since one late reply loses the game.
constexpr int kReservedOverheads = 5;
constexpr double kMaxReservedShare = 0.8;
constexpr double kMaxTargetMultiple = 3;
constexpr double kMaxClockShare = 0.75;
// The share of the target after which no depth is begun, by how long the best move has stood.
constexpr std::array kTargetShares = {1.3, 0.9, 0.7, 0.6, 0.5};

constexpr double kGenerousNodesPerSecond = 3e6;
// Each further depth takes about twice as many.
constexpr double kGenerousFirstDepthNodes = 2048;

absl::Duration LessOverhead(absl::Duration time, absl::Duration overhead) {
  return time - std::min(overhead, time / kMaxOverheadDivisor);
}

TimeAllowance ShareOf(const PlayerClock& clock, absl::Duration overhead) {
  const int moves =
      std::clamp(clock.moves_to_go.value_or(kExpectedMovesLeft), 1, 2 * kExpectedMovesLeft);
  const absl::Duration reserve =
      std::max(kReservedOverheads * overhead, moves * (overhead - clock.increment));
  const absl::Duration usable =
      clock.remaining - std::min(reserve, clock.remaining * kMaxReservedShare);
  const absl::Duration target = usable / moves + clock.increment * kIncrementShare;
  const absl::Duration maximum = std::min(target * kMaxTargetMultiple, usable * kMaxClockShare);
  return {std::min(target, maximum), maximum};
}

}  // namespace

TimeAllowance AllowTime(const SearchLimits& limits, absl::Duration move_overhead) {
  TimeAllowance time = limits.clock ? ShareOf(*limits.clock, move_overhead) : TimeAllowance();
  if (limits.move_time) {
    time.maximum = std::min(time.maximum, LessOverhead(*limits.move_time, move_overhead));
  }
  return time;
}

Budget::Budget(const SearchLimits& limits, absl::Duration move_overhead,
               const std::atomic<bool>* stop)
    : start_(limits.start),
      time_(AllowTime(limits, move_overhead)),
      max_depth_(std::clamp(limits.depth.value_or(kMaxSearchDepth), 1, kMaxSearchDepth)),
      max_nodes_(limits.nodes.value_or(UINT64_MAX)),
      stop_(stop) {}

uint64_t Budget::ExpectedNodes(int threads) const {
  const double by_time = absl::ToDoubleSeconds(time_.maximum) * kGenerousNodesPerSecond * threads;
  const double by_depth = kGenerousFirstDepthNodes * std::exp2(max_depth_);
  return static_cast<uint64_t>(
      std::clamp(std::min(by_time, by_depth), 0.0,
                 static_cast<double>(std::min<uint64_t>(max_nodes_, INT64_MAX / 2))));
}

bool Budget::Spend(uint64_t nodes) {
  if (nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes >= max_nodes_ ||
      (stop_ != nullptr && stop_->load(std::memory_order_relaxed)) ||
      (is_timed() && elapsed() >= time_.maximum)) {
    Finish();
  }
  return !is_finished_.load(std::memory_order_relaxed);
}

bool Budget::AllowsNextDepth(int steady_depths) const {
  const size_t steadiness = std::min(static_cast<size_t>(steady_depths), kTargetShares.size() - 1);
  return elapsed() < time_.target * kTargetShares[steadiness];
}

}  // namespace waggle
