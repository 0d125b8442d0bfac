#include "engine/board_facts.h"

#include <algorithm>

namespace waggle {

bool IsLiftable(const Position& position, Piece piece) {
  if (position.raised().Has(piece)) return true;
  PieceSet unreached = position.on_top() - PieceSet{piece};
  PieceSet frontier = {unreached.First()};
  while (!frontier.empty()) {
    const Piece reached = frontier.First();
    unreached.Remove(reached);
    frontier = (frontier | position.TopsAround(position.CellOf(reached))) & unreached;
  }
  return unreached.empty();
}

int GapHeight(const Position& position, Cell from, Cell to) {
  int height = kMaxStackHeight;
  for (const Cell step : kSteps) {
    if (Distance(from + step, to) == 1) height = std::min(height, position.HeightAt(from + step));
  }
  return height;
}

bool PassesGate(const Position& position, Cell from, Cell to) {
  const Cell step = StepTowards(from, to);
  for (; from != to; from = from + step) {
    if (GapHeight(position, from, from + step) > 0) return true;
  }
  return false;
}

bool AreInLine(Cell a, Cell b) {
  const Cell offset = b - a;
  return offset.x() == 0 || offset.y() == 0 || offset.x() == -offset.y();
}

KindSet ActsAs(const Position& position, Piece piece) {
  if (position.raised().Has(piece)) return {Kind::kBeetle};
  KindSet kinds = {KindOf(piece)};
  for (KindSet known; known != kinds;) {
    known = kinds;
    if (known.Has(Kind::kMosquito)) {
      for (const Piece top : position.TopsAround(position.CellOf(piece))) kinds.Add(KindOf(top));
    }
    if (known.Has(Kind::kEcho)) kinds |= position.echoed_kinds();
  }
  return kinds - KindsWith(&KindTraits::travel, Travel::kCopy);
}

bool IsCarry(const Position& position, Move move, Piece carrier) {
  const Piece piece = move.piece();
  const PieceSet single = position.single();
  if (move.verb() != Verb::kMove || !single.Has(piece) || piece == position.last_mover() ||
      !(single & PiecesOf(position.side_to_move())).Has(carrier)) {
    return false;
  }
  const PieceSet restrained =
      position.Guarded(position.side_to_move()) | position.resting() | PieceSet{position.stunned()};
  const auto is_open = [&position, over = position.CellOf(carrier)](Cell cell) {
    return Distance(over, cell) == 1 && GapHeight(position, over, cell) <= 1;
  };
  return is_open(position.CellOf(piece)) && is_open(move.cell()) &&
         !position.IsOccupied(move.cell()) && ActsAs(position, carrier).Has(Kind::kPillbug) &&
         !restrained.Has(carrier);
}

}  // namespace waggle
