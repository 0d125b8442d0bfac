// Words the limits of a move in the way that a given engine understands.

#ifndef WAGGLE_UHP_MATCH_DIALECT_H_
#define WAGGLE_UHP_MATCH_DIALECT_H_

#include <cstdint>
#include <string>

#include "absl/time/time.h"
#include "search/limits.h"

namespace waggle {

enum class TimeSpelling : uint8_t {
  kTimeSpan,      // time 00:00:00.250
  kSeconds,       // seconds 0.25
  kWholeSeconds,  // time 00:00:01, which is all that the protocol promises.
};

struct Dialect {
  bool has_clock = false;
  TimeSpelling time_spelling = TimeSpelling::kTimeSpan;
};

// What to spend on one move, for an engine that cannot be given its clock.
absl::Duration MoveBudget(const PlayerClock& clock);

// A time for the move is never written as zero, which some engines take for no limit.
std::string BestMoveCommand(SearchLimits limits, const Dialect& dialect);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_DIALECT_H_
