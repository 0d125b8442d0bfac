// Hands out a node's moves, the most promising first, and generates no more than it must.

#ifndef WAGGLE_SEARCH_MOVE_PICKER_H_
#define WAGGLE_SEARCH_MOVE_PICKER_H_

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/move.h"
#include "engine/movegen.h"
#include "engine/position.h"
#include "search/node.h"

namespace waggle {

// The moves of one node, and how promising each is.
struct RatedMoves {
  // The picker keeps the best rating of each block, so that a pick need not scan them all.
  static constexpr size_t kBlockSize = 8;
  static constexpr size_t kMaxBlocks = kMaxMoves / kBlockSize + 2;

  MoveList moves;
  std::array<int32_t, kMaxBlocks * kBlockSize> ratings;
  std::array<int32_t, kMaxBlocks> block_bests;
};

class MovePicker {
 public:
  // The table's move, then the killers. Any of them may be illegal, or a pass for none.
  using Hints = std::array<Move, 3>;

  MovePicker(const Position& position, const MoveGenerator& generator, const Hints& hints,
             RatedMoves& storage)
      : position_(position), generator_(generator), hints_(hints), storage_(storage) {}

  // `rate` fills in the ratings of the storage's moves, once the hints have run out.
  template <typename Rate>
  std::optional<Candidate> Next(Rate rate) {
    while (next_hint_ < hints_.size()) {
      const Move hint = hints_[next_hint_++];
      if (!IsAmongFirstHints(hint, next_hint_ - 1) && !hint.is_pass() &&
          generator_.is_legal(position_, hint)) {
        return Candidate{hint, handed_out_++, 0};
      }
    }
    if (!is_generated_) {
      generator_.list(position_, storage_.moves);
      rate();
      TagRatings();
      is_generated_ = true;
    }
    while (remaining_ > 0) {
      const int32_t tagged = TakeBest();
      const Move move = storage_.moves[IndexIn(tagged)];
      best_tagged_ = std::max(best_tagged_, tagged);
      if (move.is_pass() || !IsAmongFirstHints(move, hints_.size())) {
        return Candidate{move, handed_out_++, (best_tagged_ - tagged) / kIndexRange};
      }
    }
    return std::nullopt;
  }

 private:
  // A rating carries its move's index in its low bits, so that finding the best is a plain maximum.
  static constexpr int32_t kIndexRange = 4096;
  static_assert(kIndexRange >= kMaxMoves);
  static constexpr size_t kBlockSize = RatedMoves::kBlockSize;

  bool IsAmongFirstHints(Move move, size_t count) const {
    return std::find(hints_.begin(), hints_.begin() + count, move) != hints_.begin() + count;
  }

  void TagRatings() {
    remaining_ = storage_.moves.size();
    for (size_t i = 0; i < remaining_; ++i) {
      storage_.ratings[i] = storage_.ratings[i] * kIndexRange + static_cast<int32_t>(i);
    }
    std::fill_n(&storage_.ratings[remaining_], kBlockSize, INT32_MIN);
    block_count_ = (remaining_ + kBlockSize - 1) / kBlockSize;
    for (size_t block = 0; block < block_count_; ++block) RescanBlock(block);
  }

  void RescanBlock(size_t block) {
    int32_t best = INT32_MIN;
#pragma GCC unroll 8
    for (size_t i = 0; i < kBlockSize; ++i) {
      best = std::max(best, storage_.ratings[block * kBlockSize + i]);
    }
    storage_.block_bests[block] = best;
  }

  static size_t IndexIn(int32_t tagged) { return static_cast<size_t>(tagged & (kIndexRange - 1)); }

  int32_t TakeBest() {
    int32_t best = INT32_MIN;
    for (const int32_t rating : std::span(storage_.block_bests.data(), block_count_)) {
      best = std::max(best, rating);
    }
    storage_.ratings[IndexIn(best)] = INT32_MIN;
    RescanBlock(IndexIn(best) / kBlockSize);
    --remaining_;
    return best;
  }

  const Position& position_;
  const MoveGenerator& generator_;
  Hints hints_;
  RatedMoves& storage_;
  size_t next_hint_ = 0;
  bool is_generated_ = false;
  size_t block_count_ = 0;
  size_t remaining_ = 0;
  int handed_out_ = 0;
  int32_t best_tagged_ = INT32_MIN;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_MOVE_PICKER_H_
