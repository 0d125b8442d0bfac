// The kinds that a Mosquito or an Echo copies, and the targets of the pull, the swap and the push.

#ifndef WAGGLE_ENGINE_MOVEGEN_ABILITIES_H_
#define WAGGLE_ENGINE_MOVEGEN_ABILITIES_H_

#include "engine/hex.h"
#include "engine/piece.h"
#include "engine/position.h"

namespace waggle::WAGGLE_ISA {

// `copier` is on the ground, and `echoed` holds the echoed kind if there is one.
inline KindSet CopiedKinds(const Position& position, Piece copier, KindSet echoed) {
  if (KindOf(copier) == Kind::kEcho && !echoed.Has(Kind::kMosquito)) return echoed;
  KindSet kinds;
#pragma GCC unroll 6
  for (const Cell step : kSteps) kinds |= KindSetOf(position.TopAt(position.CellOf(copier) + step));
  return kinds.Has(Kind::kEcho) ? kinds | echoed : kinds;
}

inline bool IsGated(const Position& position, Cell from, Direction direction) {
  return position.IsOccupied(Neighbor(from, Turn(direction, -1))) &&
         position.IsOccupied(Neighbor(from, Turn(direction, 1)));
}

inline PieceSet PullTargets(const Position& position, Piece actor, PieceSet liftable) {
  PieceSet targets;
  for (const Direction direction : kDirections) {
    Cell cell = Neighbor(position.CellOf(actor), direction);
    if (position.IsOccupied(cell)) continue;
    while (position.IsOnBoard(cell) && !position.IsOccupied(cell) &&
           !IsGated(position, cell, direction)) {
      cell = Neighbor(cell, direction);
    }
    targets.Add(position.TopAt(cell));
  }
  return targets & liftable & position.single() & PiecesOf(Opponent(ColorOf(actor)));
}

inline PieceSet SwapTargets(const Position& position, Piece actor) {
  return (position.single() & PiecesOf(ColorOf(actor))) - PieceSet{actor};
}

inline bool CanPush(const Position& position, Cell from, Direction direction) {
  for (int pushed = 0; pushed <= kMaxPushedPieces; ++pushed) {
    if (IsGated(position, from, direction)) return false;
    from = Neighbor(from, direction);
    if (position.HeightAt(from) != 1) return pushed > 0 && !position.IsOccupied(from);
  }
  return false;
}

inline PieceSet PushTargets(const Position& position, Piece actor, PieceSet liftable) {
  PieceSet targets;
  if (!liftable.Has(actor)) return targets;
  const Cell from = position.CellOf(actor);
  for (const Direction direction : kDirections) {
    if (CanPush(position, from, direction)) targets.Add(position.TopAt(Neighbor(from, direction)));
  }
  return targets;
}

}  // namespace waggle::WAGGLE_ISA

#endif  // WAGGLE_ENGINE_MOVEGEN_ABILITIES_H_
