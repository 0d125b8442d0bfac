// What ends a search.

#ifndef WAGGLE_SEARCH_LIMITS_H_
#define WAGGLE_SEARCH_LIMITS_H_

#include <chrono>
#include <cstdint>
#include <optional>

#include "absl/time/time.h"
#include "search/score.h"

namespace waggle {

// A moment on a clock that never jumps, as the time of day may.
using Instant = std::chrono::steady_clock::time_point;

inline Instant Now() { return std::chrono::steady_clock::now(); }
inline absl::Duration Since(Instant start) { return absl::FromChrono(Now() - start); }

// Long enough for anyone, and short enough that no clock overflows.
inline constexpr absl::Duration kMaxSearchTime = absl::Hours(24 * 365);
// Leaves room below for extensions. A greater depth acts as this one.
inline constexpr int kMaxSearchDepth = kMaxSearchPly * 2 / 3;

// The mover's own clock.
struct PlayerClock {
  absl::Duration remaining;
  absl::Duration increment;
  std::optional<int> moves_to_go;  // Until it is refilled.

  bool operator==(const PlayerClock&) const = default;
};

// The first limit reached ends the search. With none, it runs until it is stopped.
struct SearchLimits {
  std::optional<int> depth;
  std::optional<uint64_t> nodes;
  std::optional<absl::Duration> move_time;
  std::optional<PlayerClock> clock;
  // When the mover's time began to run.
  Instant start = Now();

  bool is_unlimited() const { return !depth && !nodes && !move_time && !clock; }
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_LIMITS_H_
