// Which moves have lately refuted others.

#ifndef WAGGLE_SEARCH_HISTORY_H_
#define WAGGLE_SEARCH_HISTORY_H_

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "engine/move.h"
#include "engine/position.h"

namespace waggle {

class History {
 public:
  static constexpr int kLimit = 4096;

  // Sweeping the table would empty the processor's nearest cache, so it is not done in vain.
  void Clear() {
    if (std::exchange(is_used_, false)) ratings_ = {};
  }

  // From -kLimit to kLimit.
  int Rating(Color mover, Move move) const { return ratings_[Index(mover)][IndexOf(move)]; }

  // A rating moves more slowly as it nears the limit, so that recent results count for most.
  void Reward(Color mover, Move move, int bonus) {
    is_used_ = true;
    bonus = std::clamp(bonus, -kLimit, kLimit);
    int16_t& rating = ratings_[Index(mover)][IndexOf(move)];
    rating = static_cast<int16_t>(rating + bonus - rating * std::abs(bonus) / kLimit);
  }

 private:
  // Cells that share a place on the small board share a rating, which only affects the order.
  static size_t IndexOf(Move move) {
    return Index(move.piece()) * SmallTorus::kCellCount + TorusIndex<kSmallBoard>(move.cell());
  }

  std::array<std::array<int16_t, kPieceIdCount * SmallTorus::kCellCount>, kColorCount> ratings_{};
  bool is_used_ = false;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_HISTORY_H_
