#include "tests/engine/reference_board.h"

#include <algorithm>

namespace waggle::reference {
namespace {

std::vector<Cell> Flanks(Cell from, Cell to) {
  std::vector<Cell> flanks;
  for (const Cell cell : Neighbors(from)) {
    if (Distance(cell, to) == 1) flanks.push_back(cell);
  }
  return flanks;
}

// The cells that any number of allowed steps lead to, `start` included.
template <typename IsAllowed>
Cells Flood(Cell start, IsAllowed is_allowed) {
  Cells reached = {start};
  std::vector<Cell> to_visit = {start};
  while (!to_visit.empty()) {
    const Cell from = to_visit.back();
    to_visit.pop_back();
    for (const Cell to : Neighbors(from)) {
      if (is_allowed(from, to) && reached.insert(to).second) to_visit.push_back(to);
    }
  }
  return reached;
}

// The ends of the paths of exactly `slides` more slides that visit no cell twice.
Cells Slides(const Board& board, Cell from, int slides, Cells visited = {}) {
  if (slides == 0) return {from};
  visited.insert(from);
  Cells ends;
  for (const Cell to : Neighbors(from)) {
    if (!visited.contains(to) && board.CanSlide(from, to)) {
      ends.merge(Slides(board, to, slides - 1, visited));
    }
  }
  return ends;
}

Cells Climbs(const Board& board, const Cells& starts, bool onto_occupied) {
  Cells ends;
  for (const Cell from : starts) {
    for (const Cell to : Neighbors(from)) {
      if (board.IsOccupied(to) == onto_occupied && board.CanClimb(from, to)) ends.insert(to);
    }
  }
  return ends;
}

Cells BeetleSteps(const Board& board, Cell from) {
  Cells ends;
  for (const Cell to : Neighbors(from)) {
    if (board.CanSlide(from, to) || board.CanClimb(from, to)) ends.insert(to);
  }
  return ends;
}

Cells LineJumps(const Board& board, Cell from) {
  Cells ends;
  for (const Cell step : kSteps) {
    Cell to = from + step;
    if (!board.IsOccupied(to)) continue;
    while (board.IsOccupied(to)) to = to + step;
    ends.insert(to);
  }
  return ends;
}

// `straight_steps` in one direction, then one step turned by 60 degrees.
Cells BentJumps(Cell from, int straight_steps) {
  Cells ends;
  for (const Direction direction : kDirections) {
    Cell bend = from;
    for (int step = 0; step < straight_steps; ++step) bend = Neighbor(bend, direction);
    for (const int turn : {-1, 1}) ends.insert(Neighbor(bend, Turn(direction, turn)));
  }
  return ends;
}

Cells WithinTwoSteps(Cell from) {
  return Flood(from, [from](Cell, Cell to) { return Distance(from, to) <= 2; });
}

Cells EmptyNextToHive(const Board& board, Cells cells) {
  std::erase_if(
      cells, [&](Cell cell) { return board.IsOccupied(cell) || board.TopsAround(cell).empty(); });
  return cells;
}

Cells EndsOfTravel(const Board& board, Cell start, Kind kind) {
  switch (kind) {
    case Kind::kQueen:
    case Kind::kPillbug:
    case Kind::kMagnet:
    case Kind::kSwapper:
    case Kind::kGuard:
    case Kind::kPusher:
      return Slides(board, start, 1);
    case Kind::kBeetle:
      return BeetleSteps(board, start);
    case Kind::kGrasshopper:
      return LineJumps(board, start);
    case Kind::kSpider:
      return Slides(board, start, 3);
    case Kind::kAnt:
    case Kind::kSleeper:
      return Flood(start, [&](Cell from, Cell to) { return board.CanSlide(from, to); });
    case Kind::kLadybug:
      return Climbs(board, Climbs(board, Climbs(board, {start}, true), true), false);
    case Kind::kBishop:
      return EmptyNextToHive(board, BentJumps(start, 1));
    case Kind::kKnight:
      return EmptyNextToHive(board, BentJumps(start, 2));
    case Kind::kDigger:
      return EmptyNextToHive(board, WithinTwoSteps(start));
    case Kind::kMosquito:
    case Kind::kEcho:
      break;  // They travel only as the kinds that they copy.
  }
  return {};
}

}  // namespace

std::array<Cell, kDirectionCount> Neighbors(Cell cell) {
  std::array<Cell, kDirectionCount> neighbors = kSteps;
  for (Cell& neighbor : neighbors) neighbor = neighbor + cell;
  return neighbors;
}

int Board::Height(Cell cell) const {
  return IsOccupied(cell) ? static_cast<int>(stacks_.at(cell).size()) : 0;
}

std::vector<Piece> Board::TopsAround(Cell cell) const {
  std::vector<Piece> tops;
  for (const Cell neighbor : Neighbors(cell)) {
    if (IsOccupied(neighbor)) tops.push_back(Top(neighbor));
  }
  return tops;
}

std::optional<Cell> Board::Find(Piece piece) const {
  for (const auto& [cell, stack] : stacks_) {
    if (std::find(stack.begin(), stack.end(), piece) != stack.end()) return cell;
  }
  return std::nullopt;
}

bool Board::LooksLike(const Board& other) const {
  const auto same_piece = [](Piece a, Piece b) {
    return ColorOf(a) == ColorOf(b) && KindOf(a) == KindOf(b);
  };
  const auto same_stack = [&](const auto& a, const auto& b) {
    return a.first == b.first && std::ranges::equal(a.second, b.second, same_piece);
  };
  return std::ranges::equal(stacks_, other.stacks_, same_stack);
}

Piece Board::Take(Cell cell) {
  const Piece top = Top(cell);
  stacks_[cell].pop_back();
  if (stacks_[cell].empty()) stacks_.erase(cell);
  return top;
}

Board Board::Without(Cell top) const {
  Board board = *this;
  board.Take(top);
  return board;
}

bool Board::IsLiftable(Cell top) const {
  const Board rest = Without(top);
  const Cells group =
      Flood(rest.stacks_.begin()->first, [&](Cell, Cell to) { return rest.IsOccupied(to); });
  return group.size() == rest.stacks_.size();
}

int Board::OccupiedFlanks(Cell from, Cell to) const {
  int count = 0;
  for (const Cell flank : Flanks(from, to)) count += IsOccupied(flank) ? 1 : 0;
  return count;
}

bool Board::CanSlide(Cell from, Cell to) const {
  return !IsOccupied(from) && !IsOccupied(to) && OccupiedFlanks(from, to) == 1;
}

bool Board::CanClimb(Cell from, Cell to) const {
  const int height = std::max(Height(from), Height(to));
  const std::vector<Cell> flanks = Flanks(from, to);
  const bool is_blocked = Height(flanks[0]) > height && Height(flanks[1]) > height;
  return height > 0 && !is_blocked;
}

Cells Destinations(const Board& board, Cell start, Kind kind) {
  Cells ends = EndsOfTravel(board, start, kind);
  ends.erase(start);
  return ends;
}

}  // namespace waggle::reference
