// A set of cells on a square torus, one row to a vector lane.

#ifndef WAGGLE_ENGINE_MOVEGEN_BITBOARD_H_
#define WAGGLE_ENGINE_MOVEGEN_BITBOARD_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <type_traits>

#include "engine/hex.h"
#include "engine/position.h"
#include "engine/simd/vector.h"
#include "engine/small_torus.h"

namespace waggle::WAGGLE_ISA {

template <int kSideLength>
class Bitboard {
 public:
  static constexpr int kSide = kSideLength;
  static constexpr bool kIsSmall = kSide == kSmallBoard;

 private:
  using Row = std::conditional_t<kIsSmall, uint16_t,
                                 std::conditional_t<kSide == kMediumBoard, uint32_t, uint64_t>>;
  static constexpr size_t kBytes = kSide * sizeof(Row);
  using Chunk = Vector<Row, std::min(kBytes, kRegisterBytes)>;
  static constexpr size_t kChunkCount = kBytes / sizeof(Chunk);
  // Whether a few boards can be worked on without going through memory.
  static constexpr bool kFitsRegisters = kChunkCount <= 4;

 public:
  static constexpr size_t kWordCount = kBytes / sizeof(uint64_t);

  static constexpr bool kCanGather = kIsSmall && kCanGatherBits;
  // Where kCanGather, the TorusIndex of a cell in each lane.
  using Indices = Vector<uint8_t, sizeof(Chunk)>;

  // A running total of cells, which puts off the slow sum across lanes until the end.
  class Tally {
   public:
    void Add(const Bitboard& cells) {
      for (const Chunk chunk : cells.chunks_) sums_ += CountBits(chunk);
    }
    void Subtract(const Bitboard& cells) {
      for (const Chunk chunk : cells.chunks_) sums_ -= CountBits(chunk);
    }
    int total() const { return static_cast<int>(SumLanes(sums_)); }

   private:
    Vector<uint64_t, sizeof(Chunk)> sums_{};
  };

  // `Bitboard{}` is empty.
  Bitboard() = default;

  static Bitboard Of(Cell cell) {
    if constexpr (kIsSmall) {
      return From(kSmallTorusCells[TorusIndex<kSide>(cell)]);
    } else if constexpr (kFitsRegisters) {
      // Setting one lane in memory would stall the load of its register.
      const size_t index = TorusIndex<kSide>(cell);
      const auto row = static_cast<Row>(index / kSide);
      const Row bit = Row{1} << (index % kSide);
      return Build([&](size_t i) { return As<Chunk>(RowNumbers(i) == row) & bit; });
    } else {
      Bitboard cells{};
      cells.Add(cell);
      return cells;
    }
  }
  static Bitboard Around(const Position& position, Piece piece) {
    if constexpr (kIsSmall) {
      return From(kSmallTorusNeighbors[position.small_indices()[Index(piece)]]);
    } else {
      return Of(position.CellOf(piece)).Adjacent();
    }
  }
  static Bitboard ToppedBy(const Position& position, Color color) {
    if constexpr (kIsSmall) {
      return From(position.small_board(color));
    } else {
      Bitboard cells{};
      for (const Piece piece : position.on_top() & PiecesOf(color)) {
        cells.Add(position.CellOf(piece));
      }
      return cells;
    }
  }

  bool Has(Cell cell) const { return ((RowAt(cell.y()) >> (cell.x() & (kSide - 1))) & 1U) != 0; }
  void Add(Cell cell) {
    if constexpr (kFitsRegisters) {
      *this |= Of(cell);
    } else {
      const size_t index = TorusIndex<kSide>(cell);
      const size_t row = index / kSide;
      chunks_[row / kLaneCount<Chunk>][row % kLaneCount<Chunk>] |= Row{1} << (index % kSide);
    }
  }

  bool empty() const {
    Chunk any{};
    for (const Chunk chunk : chunks_) any |= chunk;
    return IsZero(any);
  }
  bool Meets(const Bitboard& other) const { return !(*this & other).empty(); }
  int size() const {
    Tally tally;
    tally.Add(*this);
    return tally.total();
  }

  // The pieces on top of these cells.
  PieceSet TopPieces(const Position& position) const {
    if constexpr (kCanGather) {
      uint64_t bits = 0;
#pragma GCC unroll 4
      for (size_t first = 0; first < kWordBits; first += kLaneCount<Indices>) {
        bits |= uint64_t{Gather(Load<Indices>(&position.small_indices()[first]))} << first;
      }
      return PieceSet::FromBits(bits) & position.on_top();
    } else if constexpr (!kIsSmall) {
      uint64_t bits = 0;
      for (const Piece piece : position.on_top()) {
        bits |= uint64_t{Has(position.CellOf(piece))} << Index(piece);
      }
      return PieceSet::FromBits(bits);
    } else {
      PieceSet pieces;
      ForEach(position.corner(), [&](Cell cell) { pieces.Add(position.TopAt(cell)); });
      return pieces & position.on_top();
    }
  }

  // Bit i tells whether the set has the cell `indices[i]`.
  uint32_t Gather(Indices indices) const { return GatherBits(chunks_, indices); }

  // The directions in which `cell` has a neighbour in this set.
  DirectionSet DirectionsFrom(Cell cell) const {
    uint8_t bits = 0;
#pragma GCC unroll 6
    for (const Direction direction : kDirections) {
      bits |= static_cast<uint8_t>(Has(Neighbor(cell, direction)) << Index(direction));
    }
    return DirectionSet::FromBits(bits);
  }

  // Bit i of word w is the cell with TorusIndex 64 w + i.
  std::array<uint64_t, kWordCount> words() const {
    return As<std::array<uint64_t, kWordCount>>(chunks_);
  }
  // Visits each cell, as it lies in the window that starts at `corner`.
  template <typename Visitor>
  void ForEach(Cell corner, Visitor visit) const {
    size_t first_index = 0;
    for (uint64_t word : words()) {
      for (; word != 0; word &= word - 1) {
        visit(CellInWindow<kSide>(first_index + std::countr_zero(word), corner));
      }
      first_index += kWordBits;
    }
  }

  Bitboard operator|(const Bitboard& other) const {
    return Build([&](size_t i) { return chunks_[i] | other.chunks_[i]; });
  }
  Bitboard operator&(const Bitboard& other) const {
    return Build([&](size_t i) { return chunks_[i] & other.chunks_[i]; });
  }
  Bitboard operator^(const Bitboard& other) const {
    return Build([&](size_t i) { return chunks_[i] ^ other.chunks_[i]; });
  }
  Bitboard operator-(const Bitboard& other) const {
    return Build([&](size_t i) { return chunks_[i] & ~other.chunks_[i]; });
  }
  Bitboard operator~() const {
    return Build([&](size_t i) { return ~chunks_[i]; });
  }
  Bitboard& operator|=(const Bitboard& other) { return *this = *this | other; }
  Bitboard& operator-=(const Bitboard& other) { return *this = *this - other; }

  // Every cell moved one step.
  Bitboard East() const {
    return Build([&](size_t i) { return RotateLanesLeft<1>(chunks_[i]); });
  }
  Bitboard West() const {
    return Build([&](size_t i) { return RotateLanesLeft<kSide - 1>(chunks_[i]); });
  }
  Bitboard NorthWest() const {
    return Build([&](size_t i) { return Window<1>(chunks_[i], chunks_[(i + 1) % kChunkCount]); });
  }
  Bitboard SouthEast() const {
    return Build([&](size_t i) {
      return Window<kLaneCount<Chunk> - 1>(chunks_[(i + kChunkCount - 1) % kChunkCount],
                                           chunks_[i]);
    });
  }

  // The cells that have a neighbour in this set.
  Bitboard Adjacent() const {
    const Bitboard north = NorthWest();
    const Bitboard south = SouthEast();
    return (*this | north).East() | (*this | south).West() | north | south;
  }

  // All the cells of the rows that this set leaves blank.
  Bitboard BlankRows() const {
    return Build([&](size_t i) { return As<Chunk>(chunks_[i] == 0); });
  }

 private:
  static Bitboard From(const SmallTorus& torus) {
    return Build([&](size_t i) { return Load<Chunk>(&torus.rows[i * kLaneCount<Chunk>]); });
  }

  template <typename ChunkAt>
  static Bitboard Build(ChunkAt chunk_at) {
    Bitboard cells;
#pragma GCC unroll 8
    for (size_t i = 0; i < kChunkCount; ++i) cells.chunks_[i] = chunk_at(i);
    return cells;
  }

  static Chunk RowNumbers(size_t chunk) {
    static constexpr auto kNumbers = [] {
      std::array<Row, kSide> numbers{};
      std::iota(numbers.begin(), numbers.end(), Row{0});
      return numbers;
    }();
    return Load<Chunk>(&kNumbers[chunk * kLaneCount<Chunk>]);
  }

  Row RowAt(int y) const {
    return Load<Row>(reinterpret_cast<const char*>(&chunks_) + (y & (kSide - 1)) * sizeof(Row));
  }

  std::array<Chunk, kChunkCount> chunks_;
};

}  // namespace waggle::WAGGLE_ISA

#endif  // WAGGLE_ENGINE_MOVEGEN_BITBOARD_H_
