// The reference generator's board, and the ways in which pieces travel on it.

#ifndef WAGGLE_TESTS_ENGINE_REFERENCE_BOARD_H_
#define WAGGLE_TESTS_ENGINE_REFERENCE_BOARD_H_

#include <array>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "engine/hex.h"
#include "engine/piece.h"

namespace waggle::reference {

struct CellOrder {
  bool operator()(Cell a, Cell b) const { return a.bits() < b.bits(); }
};
using Cells = std::set<Cell, CellOrder>;

std::array<Cell, kDirectionCount> Neighbors(Cell cell);

class Board {
 public:
  // Each stack from the ground up. None is empty.
  using Stacks = std::map<Cell, std::vector<Piece>, CellOrder>;

  const Stacks& stacks() const { return stacks_; }
  int Height(Cell cell) const;
  bool IsOccupied(Cell cell) const { return stacks_.contains(cell); }
  bool IsSingle(Cell cell) const { return Height(cell) == 1; }
  Piece Top(Cell cell) const { return stacks_.at(cell).back(); }
  std::vector<Piece> TopsAround(Cell cell) const;
  std::optional<Cell> Find(Piece piece) const;
  // Whether the same colours and kinds stand on the same cells.
  bool LooksLike(const Board& other) const;

  void Put(Piece piece, Cell cell) { stacks_[cell].push_back(piece); }
  Piece Take(Cell cell);
  Board Without(Cell top) const;
  bool IsLiftable(Cell top) const;

  // These judge a step between adjacent cells, by a piece that has been lifted off.
  int OccupiedFlanks(Cell from, Cell to) const;
  bool CanSlide(Cell from, Cell to) const;
  bool CanClimb(Cell from, Cell to) const;

 private:
  Stacks stacks_;
};

// Where a piece that has been lifted off `start` can end, travelling as `kind`.
Cells Destinations(const Board& board, Cell start, Kind kind);

}  // namespace waggle::reference

#endif  // WAGGLE_TESTS_ENGINE_REFERENCE_BOARD_H_
