// What both players' pieces can do in a position, in a form that suits an evaluation.

#ifndef WAGGLE_ENGINE_SURVEY_H_
#define WAGGLE_ENGINE_SURVEY_H_

#include <array>
#include <cstdint>

#include "engine/hex.h"
#include "engine/piece.h"

namespace waggle {

// The player who is not to move is surveyed as if the other had passed.
struct Survey {
  // Of some cells, those next to the queen of each colour, by their direction from her.
  using ByQueens = std::array<DirectionSet, kColorCount>;

  struct Player {
    int placement_cells = 0;
    ByQueens placements{};
    // The pieces of either colour that this player can carry, and where to.
    PieceSet carries;
    ByQueens drops{};
    // The pieces that this player can pull, swap with or push.
    PieceSet targets;
    // The pieces that this player can climb onto, and the enemy's that they can pin.
    PieceSet coverable;
    PieceSet pinnable;
  };
  struct Traveller {
    uint8_t destination_count;
    // Whether it can go where it touches only a liftable enemy piece, which is then pinned.
    bool can_pin;
    ByQueens destinations;
  };

  PieceSet liftable;
  // The pieces that can travel to some cell. Only their entries in `travellers` are set.
  PieceSet mobile;
  std::array<Player, kColorCount> players;
  std::array<Traveller, kPieceIdCount> travellers;
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_SURVEY_H_
