// Playing below full strength, and varying the opening.

#ifndef WAGGLE_SEARCH_SKILL_H_
#define WAGGLE_SEARCH_SKILL_H_

#include <cstdint>

#include "engine/key.h"
#include "engine/move.h"
#include "engine/position.h"
#include "search/limits.h"
#include "search/options.h"

namespace waggle {

// `limits`, tightened to how far a player of that level looks. It counts nodes rather than time, so
// a level plays alike on every machine.
SearchLimits LimitsAtLevel(SearchLimits limits, int level);

// How a player misjudges the moves of one position: they take a fancy to some pieces and to some
// cells. A move is chosen by its score plus its bias, so only one that is nearly as good can
// displace the best.
class Whim {
 public:
  Whim(const SearchOptions& options, uint64_t game_seed, const Position& position);

  // In Score points.
  int BiasFor(Move move) const;

 private:
  int Fancy(uint64_t subject) const;

  int spread_;
  Key mood_;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_SKILL_H_
