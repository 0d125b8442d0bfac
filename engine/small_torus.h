// The storage of a 16 by 16 bitboard, in a form that every instruction set can load.

#ifndef WAGGLE_ENGINE_SMALL_TORUS_H_
#define WAGGLE_ENGINE_SMALL_TORUS_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "engine/hex.h"

namespace waggle {

struct alignas(32) SmallTorus {
  static constexpr int kSide = 16;
  static constexpr size_t kCellCount = size_t{kSide} * kSide;

  // Flips the cell with that TorusIndex.
  [[gnu::always_inline]] inline void Toggle(size_t index);

  bool operator==(const SmallTorus&) const = default;

  std::array<uint16_t, kSide> rows;
};

// For each TorusIndex, the board of the cells at `offsets` from it.
template <size_t kCount>
constexpr std::array<SmallTorus, SmallTorus::kCellCount> TabulatePattern(
    const std::array<Cell, kCount>& offsets) {
  constexpr int kSide = SmallTorus::kSide;
  std::array<SmallTorus, SmallTorus::kCellCount> boards{};
  for (size_t center = 0; center < boards.size(); ++center) {
    for (const Cell offset : offsets) {
      const size_t index = TorusIndex<kSide>(CellInWindow<kSide>(center, Cell(0, 0)) + offset);
      boards[center].rows[index / kSide] |= static_cast<uint16_t>(1U << (index % kSide));
    }
  }
  return boards;
}

inline constexpr auto kSmallTorusCells = TabulatePattern(std::array{Cell(0, 0)});
inline constexpr auto kSmallTorusNeighbors = TabulatePattern(kSteps);

inline void SmallTorus::Toggle(size_t index) {
  // The generator loads the whole board next, and would stall on a store to one row.
  using Whole [[gnu::vector_size(sizeof(rows))]] = uint64_t;
  Whole board;
  Whole cell;
  std::memcpy(&board, &rows, sizeof(rows));
  std::memcpy(&cell, &kSmallTorusCells[index].rows, sizeof(rows));
  board ^= cell;
  std::memcpy(&rows, &board, sizeof(rows));
}

}  // namespace waggle

#endif  // WAGGLE_ENGINE_SMALL_TORUS_H_
