// Where each way of travelling can take a liftable piece.

#ifndef WAGGLE_ENGINE_MOVEGEN_TRAVEL_H_
#define WAGGLE_ENGINE_MOVEGEN_TRAVEL_H_

#include <algorithm>
#include <span>

#include "engine/hex.h"
#include "engine/movegen/neighborhood.h"
#include "engine/movegen/terrain.h"
#include "engine/piece.h"
#include "engine/position.h"

namespace waggle::WAGGLE_ISA {

template <typename Board>
class Traveller {
 public:
  Traveller(const Terrain<Board>& terrain, Piece piece)
      : terrain_(terrain), piece_(piece), around_(Board::Around(terrain.position(), piece)) {}

  template <Travel kTravel>
  Board Destinations() const {
    if constexpr (kTravel == Travel::kOneSlide) return OneSlide();
    if constexpr (kTravel == Travel::kThreeSlides) return ThreeSlides();
    if constexpr (kTravel == Travel::kAnySlides) return AnySlides();
    if constexpr (kTravel == Travel::kSlideOrClimb) return SlideOrClimb();
    if constexpr (kTravel == Travel::kThreeClimbs) return ThreeClimbs();
    if constexpr (kTravel == Travel::kLineJump) return LineJump();
    if constexpr (kTravel == Travel::kDiagonalJump) return Jump(kDiagonals);
    if constexpr (kTravel == Travel::kKnightJump) return Jump(kKnightJumps);
    if constexpr (kTravel == Travel::kShortJump) return ShortJump();
  }

  // The neighbours that a piece on top of this one could climb to, or from.
  Board ClimbsFromTop() const {
    if (!terrain_.has_high_gate()) return around_;
    return PastHighGates(position(), Board::Of(cell()), Piece::kNone);
  }

 private:
  using Neighbors = Neighborhood<Board>;

  const Position& position() const { return terrain_.position(); }
  Cell cell() const { return position().CellOf(piece_); }
  Board HiveWithoutPiece() const { return terrain_.occupied() - Board::Of(cell()); }
  Board RimWithoutPiece() const { return terrain_.rim() - (terrain_.lonely() & around_); }

  // The empty neighbours that are not behind a gate.
  Board Exits() const {
    const Board gaps = around_ - terrain_.occupied();
    return gaps & gaps.Adjacent();
  }

  Board OneSlide() const { return Exits() & (around_ & terrain_.occupied()).Adjacent(); }

  Board AnySlides() const {
    const Board exits = Exits();
    return (exits | terrain_.RoomReachedFrom(exits)) & RimWithoutPiece();
  }

  // Follows all the paths together. A third slide that ends where a first one did is a step back,
  // unless two paths met on the second.
  Board ThreeSlides() const {
    const Board start = Board::Of(cell());
    const Board hive_cells = HiveWithoutPiece();
    const Neighbors hive = Neighbors::Of(hive_cells);
    const Neighbors slides = hive.LeftFlanks() ^ hive.RightFlanks();
    const auto slide_from = [&](const Board& cells) { return Neighbors::Of(cells) & slides; };

    const Board first = slide_from(start).Any() - hive_cells;
    const Neighbors arrivals = slide_from(first);
    const Board second = arrivals.Any() - terrain_.occupied();
    const Board meetings = arrivals.Several() & second;
    Board third = slide_from(second).Any() - first;
    if (!meetings.empty()) [[unlikely]] {
      third |= slide_from(meetings).Any();
    }
    return third - terrain_.occupied();
  }

  Board FirstClimbs() const {
    if (!terrain_.has_high_gate()) return around_;
    return PastHighGates(position(), Board::Of(cell()), piece_);
  }
  Board ClimbsFrom(const Board& cells) const {
    if (!terrain_.has_high_gate()) return cells.Adjacent();
    return PastHighGates(position(), cells, piece_);
  }

  Board SlideOrClimb() const {
    if (position().raised().Has(piece_)) return FirstClimbs();
    return OneSlide() | (FirstClimbs() & terrain_.occupied());
  }

  Board ThreeClimbs() const {
    const Board hive = HiveWithoutPiece();
    return ClimbsFrom(ClimbsFrom(FirstClimbs() & hive) & hive) - terrain_.occupied();
  }

  // The neighbours of `cells` that no pair of higher flanks shuts off, with `lifted` off the board.
  [[gnu::noinline]] static Board PastHighGates(const Position& position, Board cells,
                                               Piece lifted) {
    const auto height = [&](Cell cell) {
      const Piece top = position.TopAt(cell);
      return position.LevelOf(top == lifted ? position.Below(top) : top);
    };
    Board reached{};
    cells.ForEach(position.corner(), [&](Cell from) {
      for (const Direction direction : kDirections) {
        const Cell to = Neighbor(from, direction);
        const int gate = std::min(height(Neighbor(from, Turn(direction, -1))),
                                  height(Neighbor(from, Turn(direction, 1))));
        if (gate <= std::max(height(from), height(to))) reached.Add(to);
      }
    });
    return reached;
  }

  Board LineJump() const {
    Board landings{};
#pragma GCC unroll 6
    for (const Cell step : kSteps) {
      Cell next = cell() + step;
      if (!position().IsOccupied(next)) continue;
      do {
        next = next + step;
      } while (position().IsOccupied(next));
      landings.Add(next);
    }
    return landings;
  }

  // A jump that left the board would wrap round to the far side of the hive.
  Board Jump(std::span<const Cell> offsets) const {
    Board landings{};
    for (const Cell offset : offsets) {
      const Cell landing = cell() + offset;
      if (position().IsOnBoard(landing)) landings.Add(landing);
    }
    return landings & terrain_.rim();
  }

  Board ShortJump() const {
    return Jump(kDiagonals) | Jump(kDoubleSteps) | (around_ & RimWithoutPiece());
  }

  const Terrain<Board>& terrain_;
  Piece piece_;
  Board around_;
};

}  // namespace waggle::WAGGLE_ISA

#endif  // WAGGLE_ENGINE_MOVEGEN_TRAVEL_H_
