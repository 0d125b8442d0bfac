// Games of the engine against itself, labelled with what each search found.

#ifndef WAGGLE_SEARCH_TRAIN_SELFPLAY_H_
#define WAGGLE_SEARCH_TRAIN_SELFPLAY_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/game.h"
#include "engine/game_type.h"
#include "engine/move.h"
#include "search/score.h"
#include "search/searcher.h"

namespace waggle {

// Longer games are mostly shuffling, and count as draws.
inline constexpr int kMaxSelfPlayPlies = 140;

struct LabelledMove {
  Move move;
  // Of the position before the move, if it was searched.
  std::optional<Score> score;
  bool is_best = false;  // Whether the search chose it.

  bool operator==(const LabelledMove&) const = default;
};

struct SelfPlayGame {
  uint32_t number = 0;  // In its run, from 0.
  GameType type;
  GameState result = GameState::kDraw;
  std::vector<LabelledMove> moves;

  bool operator==(const SelfPlayGame&) const = default;
};

// Game `number` of the run that `seed` names, searching `nodes` for each move. With one search
// thread, it is the same on every machine.
SelfPlayGame PlaySelfPlayGame(Searcher& searcher, uint64_t seed, uint32_t number, uint64_t nodes);

}  // namespace waggle

#endif  // WAGGLE_SEARCH_TRAIN_SELFPLAY_H_
