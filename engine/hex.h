// The geometry of the endless hex grid.

#ifndef WAGGLE_ENGINE_HEX_H_
#define WAGGLE_ENGINE_HEX_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "engine/enum_set.h"

namespace waggle {

// Clockwise, so that the flanks of a step lie one turn to either side of it.
enum class Direction : uint8_t { kEast, kSouthEast, kSouthWest, kWest, kNorthWest, kNorthEast };

inline constexpr int kDirectionCount = 6;
inline constexpr std::array<Direction, kDirectionCount> kDirections = {
    Direction::kEast, Direction::kSouthEast, Direction::kSouthWest,
    Direction::kWest, Direction::kNorthWest, Direction::kNorthEast};

constexpr size_t Index(Direction direction) { return static_cast<size_t>(direction); }

using DirectionSet = EnumSet<Direction, uint8_t>;
inline constexpr DirectionSet kAllDirections = DirectionSet::FromBits((1U << kDirectionCount) - 1);

// Turns by `sixths` (-6 or more) of a full clockwise turn.
constexpr Direction Turn(Direction direction, int sixths) {
  return static_cast<Direction>((static_cast<int>(direction) + sixths + kDirectionCount) %
                                kDirectionCount);
}

// A cell, or an offset between cells, in axial coordinates: x grows to the east and y to the
// south-east. Sixteen bits reach further than a hive can drift in the longest game.
class Cell {
 public:
  Cell() = default;
  constexpr Cell(int x, int y) : x_(static_cast<int16_t>(x)), y_(static_cast<int16_t>(y)) {}

  constexpr int x() const { return x_; }
  constexpr int y() const { return y_; }
  // Both coordinates in one word, for hashing.
  constexpr uint32_t bits() const { return std::bit_cast<uint32_t>(*this); }

  constexpr bool operator==(const Cell& other) const { return bits() == other.bits(); }
  constexpr Cell operator+(Cell offset) const { return {x_ + offset.x_, y_ + offset.y_}; }
  constexpr Cell operator-(Cell offset) const { return {x_ - offset.x_, y_ - offset.y_}; }

 private:
  alignas(uint32_t) int16_t x_;
  int16_t y_;
};

// Where White's first piece goes.
inline constexpr Cell kFirstCell(0, 0);

inline constexpr std::array<Cell, kDirectionCount> kSteps = {Cell(1, 0),  Cell(0, 1),  Cell(-1, 1),
                                                             Cell(-1, 0), Cell(0, -1), Cell(1, -1)};

constexpr Cell Step(Direction direction) { return kSteps[Index(direction)]; }
constexpr Cell Neighbor(Cell cell, Direction direction) { return cell + Step(direction); }

// For each direction, `straight` steps along it and then one after a turn by `sixths`.
constexpr std::array<Cell, kDirectionCount> BentOffsets(int straight, int sixths) {
  std::array<Cell, kDirectionCount> offsets{};
  for (const Direction direction : kDirections) {
    const Cell step = Step(direction);
    offsets[Index(direction)] =
        Cell(straight * step.x(), straight * step.y()) + Step(Turn(direction, sixths));
  }
  return offsets;
}

inline constexpr auto kDoubleSteps = BentOffsets(1, 0);
inline constexpr auto kDiagonals = BentOffsets(1, 1);
inline constexpr auto kKnightJumps = [] {
  std::array<Cell, size_t{2} * kDirectionCount> jumps{};
  for (size_t i = 0; i < jumps.size(); ++i) jumps[i] = BentOffsets(2, i % 2 == 0 ? 1 : -1)[i / 2];
  return jumps;
}();

// The square of an offset's length in the plane, which turning and mirroring leave alone.
constexpr int SquaredLength(Cell offset) {
  return offset.x() * offset.x() + offset.x() * offset.y() + offset.y() * offset.y();
}
constexpr bool IsDiagonal(Cell offset) {
  return SquaredLength(offset) == SquaredLength(kDiagonals[0]);
}

// The fewest steps between two cells.
constexpr int Distance(Cell a, Cell b) {
  const Cell offset = a - b;
  const int third_axis = offset.x() + offset.y();
  return std::max(std::max(std::max(offset.x(), -offset.x()), std::max(offset.y(), -offset.y())),
                  std::max(third_axis, -third_axis));
}

// The unit step from `from` towards `to`, which lie on one straight line.
constexpr Cell StepTowards(Cell from, Cell to) {
  const Cell offset = to - from;
  return {std::clamp(offset.x(), -1, 1), std::clamp(offset.y(), -1, 1)};
}

// The row-major index of a cell on a torus of kSide by kSide cells.
template <int kSide>
constexpr size_t TorusIndex(Cell cell) {
  static_assert(std::has_single_bit(static_cast<unsigned>(kSide)));
  return (static_cast<size_t>(cell.y()) % kSide) * kSide + static_cast<size_t>(cell.x()) % kSide;
}

// The cell with that TorusIndex in the kSide by kSide window whose least corner is `corner`.
template <int kSide>
constexpr Cell CellInWindow(size_t torus_index, Cell corner) {
  const int index = static_cast<int>(torus_index);
  return corner +
         Cell((index - corner.x()) & (kSide - 1), (index / kSide - corner.y()) & (kSide - 1));
}

}  // namespace waggle

#endif  // WAGGLE_ENGINE_HEX_H_
