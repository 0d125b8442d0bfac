// The shape of the hive: its rim, its gates and holes, and which pieces hold it together.
//
// A cell is *roomy* if it is a corner of a triangle of three empty cells. The slides are exactly
// the edges on the boundary of the union of those triangles, and since the hive is connected, each
// connected part of that union has a connected boundary. So an Ant reaches the whole rim of each
// part that it can enter, without a search. The parts other than the one outside are *cavities*.

#ifndef WAGGLE_ENGINE_MOVEGEN_TERRAIN_H_
#define WAGGLE_ENGINE_MOVEGEN_TERRAIN_H_

#include "engine/hex.h"
#include "engine/movegen/neighborhood.h"
#include "engine/piece.h"
#include "engine/position.h"

namespace waggle::WAGGLE_ISA {

template <typename Board>
class Terrain {
 public:
  using Neighbors = Neighborhood<Board>;

  explicit Terrain(const Position& position)
      : position_(position),
        occupied_(ToppedBy(Color::kWhite) | ToppedBy(Color::kBlack)),
        has_high_gate_(position.raised().HasSeveral() && FindHighGate(position)) {
    const Neighbors hive = Neighbors::Of(occupied_);
    const Board roomy = ~(hive | hive.RightFlanks()).All() - occupied_;
    rim_ = hive.Any() - occupied_;
    lonely_ = rim_ - hive.Several();
    is_over_ = HoldsQueen(hive.All());
    has_cavity_ = HasCavity(hive);
    outside_ = roomy;
    if (has_cavity_) [[unlikely]] {
      outside_ = RoomyPart(occupied_, occupied_.BlankRows());
    }
    cut_cells_ = CutCells(hive);
    liftable_ = position.on_top() - (cut_cells_.TopPieces(position) - position.raised());
  }

  const Position& position() const { return position_; }
  bool is_over() const { return is_over_; }
  Board ToppedBy(Color color) const { return Board::ToppedBy(position_, color); }
  const Board& occupied() const { return occupied_; }
  // The empty cells next to the hive.
  const Board& rim() const { return rim_; }
  // The cells of the rim that touch only one occupied cell.
  const Board& lonely() const { return lonely_; }
  // The cells that the hive needs to stay in one group.
  const Board& cut_cells() const { return cut_cells_; }
  PieceSet liftable() const { return liftable_; }
  // Whether two stacks flank one step, without which no climb is blocked.
  bool has_high_gate() const { return has_high_gate_; }

  // The roomy cells that are joined to `entries`.
  Board RoomReachedFrom(const Board& entries) const {
    const Board outside = entries.Meets(outside_) ? outside_ : Board{};
    if (has_cavity_ && !(entries - outside_).empty()) [[unlikely]] {
      return outside | RoomyPart(occupied_, entries - outside_);
    }
    return outside;
  }

 private:
  bool HoldsQueen(const Board& cells) const {
    if ((cells & occupied_).empty()) return false;
    bool holds = false;
    for (const Piece queen : position_.on_board() & PiecesOf(Kind::kQueen)) {
      holds |= cells.Has(position_.CellOf(queen));
    }
    return holds;
  }

  static bool FindHighGate(const Position& position) {
    const PieceSet stacks = position.raised() & position.on_top();
    for (const Piece first : stacks) {
      for (const Piece second : stacks) {
        if (IsDiagonal(position.CellOf(first) - position.CellOf(second))) return true;
      }
    }
    return false;
  }

  // Sweeping the empty triangles from north to south, a part begins at each `top` and two parts, or
  // two arms of one, meet at each `fork`. The outside has one fork more than it has tops, because
  // it encloses the hive, and a cavity has one fewer: this is Euler's formula.
  bool HasCavity(const Neighbors& hive) const {
    const Neighbors no_triangle = hive | hive.RightFlanks();
    const Board nothing_above =
        no_triangle.south_west & no_triangle.west & no_triangle.north_west & no_triangle.north_east;
    const Board tops = nothing_above - (no_triangle.east & no_triangle.south_east) - occupied_;
    const Board forks =
        hive.north_west - (no_triangle.south_west | no_triangle.north_east | occupied_);
    typename Board::Tally balance;
    balance.Add(tops);
    balance.Subtract(forks);
    return balance.total() >= 0;
  }

  // The empty cells that `seed` reaches without squeezing through a gate.
  [[gnu::noinline]] static Board RoomyPart(Board occupied, Board seed) {
    const Neighbors hive = Neighbors::Of(occupied);
    const Neighbors gates = hive.LeftFlanks() & hive.RightFlanks();
    return Flood(seed, ~occupied,
                 [&](const Board& cells) { return (Neighbors::Of(cells) - gates).Any(); });
  }

  // The cells with two separate runs of neighbours in `space`, a set of empty cells.
  static Board TouchingTwice(const Neighbors& hive, const Board& space) {
    return (Neighbors::Of(space) & hive.LeftFlanks()).SeveralApart();
  }

  // If one connected empty space touches a cell on two separate sides, then together they form a
  // loop that parts the cell's other neighbours.
  Board CutCells(const Neighbors& hive) const {
    const Board maybe_holes = ~(occupied_ | outside_ | outside_.Adjacent());
    if (maybe_holes.empty()) return (hive.LeftFlanks() - hive).SeveralApart() & occupied_;
    const Board open = Flood(~(occupied_ | maybe_holes), maybe_holes,
                             [](const Board& cells) { return cells.Adjacent(); });
    const Board holes = maybe_holes - open;
    const Board cut = TouchingTwice(hive, open) & occupied_;
    // A hole of one cell cannot touch anything twice.
    const Board wide_holes = holes & holes.Adjacent();
    if (wide_holes.empty()) return cut;
    return cut | CutByHoles(occupied_, wide_holes, position_.corner());
  }

  [[gnu::noinline]] static Board CutByHoles(Board occupied, Board holes, Cell corner) {
    const Neighbors hive = Neighbors::Of(occupied);
    Board cut{};
    if (!TouchingTwice(hive, holes).Meets(occupied)) return cut;
    Board unvisited = holes;
    holes.ForEach(corner, [&](Cell cell) {
      if (!unvisited.Has(cell)) return;
      const Board hole =
          Flood(Board::Of(cell), holes, [](const Board& cells) { return cells.Adjacent(); });
      cut |= TouchingTwice(hive, hole);
      unvisited -= hole;
    });
    return cut & occupied;
  }

  const Position& position_;
  Board occupied_;
  Board rim_;
  Board lonely_;
  Board cut_cells_;
  Board outside_;  // The roomy cells that are in no cavity.
  PieceSet liftable_;
  bool has_high_gate_;
  bool has_cavity_;
  bool is_over_;
};

}  // namespace waggle::WAGGLE_ISA

#endif  // WAGGLE_ENGINE_MOVEGEN_TERRAIN_H_
