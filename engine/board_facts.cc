#include "engine/board_facts.h"

#include <algorithm>
#include <optional>

namespace waggle {

PieceSet TopsAround(const Position& position, Cell cell) {
  PieceSet tops;
  for (const Cell step : kSteps) tops.Add(position.TopAt(cell + step));
  return tops & position.on_board();
}

bool IsLiftable(const Position& position, Piece piece) {
  if (position.raised().Has(piece)) return true;
  PieceSet unreached = position.on_top() - PieceSet{piece};
  PieceSet frontier = {unreached.First()};
  while (!frontier.empty()) {
    const Piece reached = frontier.First();
    unreached.Remove(reached);
    frontier = (frontier | TopsAround(position, position.CellOf(reached))) & unreached;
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
      for (const Piece top : TopsAround(position, position.CellOf(piece))) kinds.Add(KindOf(top));
    }
    const std::optional<Kind> echoed = position.echoed_kind();
    if (known.Has(Kind::kEcho) && echoed) kinds.Add(*echoed);
  }
  return kinds - KindsWith(&KindTraits::travel, Travel::kCopy);
}

}  // namespace waggle
