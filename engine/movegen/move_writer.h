// Turning a generator's sets into a list of moves.

#ifndef WAGGLE_ENGINE_MOVEGEN_MOVE_WRITER_H_
#define WAGGLE_ENGINE_MOVEGEN_MOVE_WRITER_H_

#include <bit>
#include <cstddef>
#include <cstdint>

#include "engine/move.h"
#include "engine/position.h"
#include "engine/simd/vector.h"

namespace waggle::WAGGLE_ISA {

// Writes whole vectors of moves, so it overwrites a few places past the last one.
template <typename Board>
class MoveWriter {
 public:
  MoveWriter(const Position& position, Move* first)
      : position_(position), corner_(position.corner()), end_(first) {}

  void Place(PieceSet pieces, const Board& cells) {
    if (pieces.empty()) return;
    const Piece model = pieces.First();
    const Move* const models = end_;
    Write(Verb::kPlace, model, cells);
    const auto count = static_cast<size_t>(end_ - models);
    for (const Piece piece : pieces - PieceSet{model}) {
      const uint64_t change = BitsOf(Verb::kPlace, piece) ^ BitsOf(Verb::kPlace, model);
      for (size_t i = 0; i < count; i += kLaneCount<Moves>) {
        Store(Load<Moves>(models + i) ^ change, end_ + i);
      }
      end_ += count;
    }
  }
  void Relocate(Piece piece, const Board& cells) { Write(Verb::kMove, piece, cells); }
  void Act(Verb verb, Piece actor, PieceSet targets) {
    for (const Piece target : targets) *end_++ = Move(verb, actor, position_.CellOf(target));
  }
  Move* end() const { return end_; }

 private:
  using Moves = Vector<uint64_t>;

  static uint64_t BitsOf(Verb verb, Piece piece, Cell cell = Cell(0, 0)) {
    return Move(verb, piece, cell).bits();
  }

  void Write(Verb verb, Piece piece, const Board& cells) {
#ifdef WAGGLE_HAS_SET_BITS
    if constexpr (Board::kIsSmall) return WriteByVectors(BitsOf(verb, piece, corner_), cells);
#endif
    cells.ForEach(corner_, [&](Cell cell) { *end_++ = Move(verb, piece, cell); });
  }

#ifdef WAGGLE_HAS_SET_BITS
  // CellInWindow for many cells at once: a move's first two 16-bit lanes are its x and y.
  void WriteByVectors(uint64_t move_to_corner, const Board& cells) {
    using Fields = Vector<uint16_t>;
    constexpr int kRowToSecondLane = 16 - std::countr_zero(unsigned{kSmallBoard});
    const auto corner = As<Fields>(Moves{} + move_to_corner);
    const auto wrap = As<Fields>(Moves{} + Cell(kSmallBoard - 1, kSmallBoard - 1).bits());
    const auto words = cells.words();
#pragma GCC unroll 4
    for (size_t word = 0; word < words.size(); ++word) {
      SetBits places(words[word]);
      Move* next = end_;
      end_ += std::popcount(words[word]);
      // Two vectors nearly always hold a word's cells, so the loop's branch is well predicted.
      do {
#pragma GCC unroll 2
        for (int half = 0; half < 2; ++half, next += kLaneCount<Moves>) {
          const Moves index = places.Next() + word * kWordBits;
          Store(((As<Fields>(index | index << kRowToSecondLane) - corner) & wrap) + corner, next);
        }
      } while (next < end_);
    }
  }
#endif

  const Position& position_;
  Cell corner_;
  Move* end_;
};

}  // namespace waggle::WAGGLE_ISA

#endif  // WAGGLE_ENGINE_MOVEGEN_MOVE_WRITER_H_
