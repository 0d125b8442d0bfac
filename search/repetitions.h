// Spots draws by repetition along the line being searched.

#ifndef WAGGLE_SEARCH_REPETITIONS_H_
#define WAGGLE_SEARCH_REPETITIONS_H_

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>

#include "engine/game.h"
#include "engine/key.h"
#include "search/score.h"

namespace waggle {

class Repetitions {
 public:
  // With `presume_third`, a position that the line itself repeats is a draw, since whoever chose to
  // repeat it could do so again.
  void Start(const Game& game, bool presume_third) {
    game_ = &game;
    presume_third_ = presume_third;
    maybe_played_.reset();
    for (const Key key : game.keys()) maybe_played_.set(FilterIndex(key));
  }

  // Records the position at `ply`, 1 or more. Only plies from `first_ply` on count as its past, and
  // the game only if that is 0: no real line leads back across a null move.
  bool IsDrawAt(int ply, Key key, int first_ply) {
    line_[ply] = key;
    int earlier = 0;
    for (int past = ply - 2; past >= std::max(first_ply, 1); past -= 2) {
      earlier += line_[past] == key ? 1 : 0;
    }
    if (earlier > 0 && presume_third_) return true;
    if (first_ply == 0 && maybe_played_[FilterIndex(key)]) earlier += game_->Occurrences(key);
    return earlier + 1 >= kOccurrencesForDraw;
  }

 private:
  static constexpr size_t kFilterSize = 8192;
  static size_t FilterIndex(Key key) { return Bits(key) % kFilterSize; }

  const Game* game_ = nullptr;
  bool presume_third_ = true;
  std::bitset<kFilterSize> maybe_played_;
  std::array<Key, kMaxSearchPly + 1> line_{};
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_REPETITIONS_H_
