// What a search has found.

#ifndef WAGGLE_SEARCH_REPORT_H_
#define WAGGLE_SEARCH_REPORT_H_

#include <cstdint>
#include <functional>
#include <vector>

#include "absl/time/time.h"
#include "engine/move.h"
#include "search/score.h"

namespace waggle {

struct Line {
  Score score;              // For the side to move at the root.
  std::vector<Move> moves;  // Legal in turn, and never empty.
};

struct SearchReport {
  int depth = 0;
  // Visits to positions below the root, by all threads.
  uint64_t nodes = 0;
  absl::Duration elapsed;
  std::vector<Line> lines;  // The move to play first; never empty.

  Move best_move() const { return lines.front().moves.front(); }
  Score score() const { return lines.front().score; }
};

// Called on the searching thread after each depth.
using ProgressCallback = std::function<void(const SearchReport&)>;

}  // namespace waggle

#endif  // WAGGLE_SEARCH_REPORT_H_
