// Turning a generator's sets into a count, or the answer for one move.

#ifndef WAGGLE_ENGINE_MOVEGEN_SINKS_H_
#define WAGGLE_ENGINE_MOVEGEN_SINKS_H_

#include <array>
#include <cstddef>

#include "engine/move.h"
#include "engine/piece.h"
#include "engine/position.h"

namespace waggle::WAGGLE_ISA {

// Joins all the ways to bring a piece to a cell, which are one move, and passes each piece's cells
// once to `Output::Relocate`.
template <typename Board, typename Output>
class MergingSink {
 public:
  explicit MergingSink(Output& output) : output_(output) {}

  void Place(PieceSet pieces, const Board& cells) { output_.Place(pieces, cells); }
  void Act(Verb verb, Piece actor, PieceSet targets) { output_.Act(verb, actor, targets); }
  void Carry(PieceSet pieces, const Board& cells) {
    carries_[carry_count_++] = {cells, pieces};
    carried_ |= pieces;
  }
  void Travel(Piece piece, Board cells) {
    if (carried_.Has(piece)) {
      carried_.Remove(piece);
      cells |= CarriedTo(piece);
    }
    output_.Relocate(piece, cells);
  }
  void Finish() {
    for (const Piece piece : carried_) output_.Relocate(piece, CarriedTo(piece));
  }

 private:
  struct CarrySet {
    Board cells;
    PieceSet pieces;
  };

  Board CarriedTo(Piece piece) const {
    Board cells{};
    for (size_t i = 0; i < carry_count_; ++i) {
      if (carries_[i].pieces.Has(piece)) cells |= carries_[i].cells;
    }
    return cells;
  }

  Output& output_;
  PieceSet carried_;
  size_t carry_count_ = 0;
  std::array<CarrySet, kMaxActorsPerAbility> carries_;
};

template <typename Board>
class MoveCounter {
 public:
  void Place(PieceSet pieces, const Board& cells) { others_ += pieces.size() * cells.size(); }
  void Relocate(Piece /*piece*/, const Board& cells) { relocations_.Add(cells); }
  void Act(Verb /*verb*/, Piece /*actor*/, PieceSet targets) { others_ += targets.size(); }
  int count() const { return others_ + relocations_.total(); }

 private:
  typename Board::Tally relocations_;
  int others_ = 0;
};

// The sought move's cell must be on the board.
template <typename Board>
class MoveFinder {
 public:
  MoveFinder(const Position& position, Move sought) : position_(position), sought_(sought) {}

  void Place(PieceSet pieces, const Board& cells) {
    found_ |=
        sought_.verb() == Verb::kPlace && pieces.Has(sought_.piece()) && cells.Has(sought_.cell());
  }
  void Relocate(Piece piece, const Board& cells) {
    found_ |=
        sought_.verb() == Verb::kMove && piece == sought_.piece() && cells.Has(sought_.cell());
  }
  void Act(Verb verb, Piece actor, PieceSet targets) {
    found_ |= sought_.verb() == verb && actor == sought_.piece() &&
              targets.Has(position_.TopAt(sought_.cell()));
  }
  bool found() const { return found_; }

 private:
  const Position& position_;
  Move sought_;
  bool found_ = false;
};

}  // namespace waggle::WAGGLE_ISA

#endif  // WAGGLE_ENGINE_MOVEGEN_SINKS_H_
