// The state of a game between two turns, and making and unmaking moves.

#ifndef WAGGLE_ENGINE_POSITION_H_
#define WAGGLE_ENGINE_POSITION_H_

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/game_type.h"
#include "engine/hex.h"
#include "engine/key.h"
#include "engine/move.h"
#include "engine/piece.h"
#include "engine/small_torus.h"

namespace waggle {

// The sides of the square boards that the move generator works on. A hive fits a board if it leaves
// a free line of cells along each edge, so every hive fits the largest.
inline constexpr int kSmallBoard = SmallTorus::kSide;
inline constexpr int kMediumBoard = 32;
inline constexpr int kLargeBoard = 64;

// Each player's queen must be placed by their fourth turn, which starts at this ply or the next.
inline constexpr int kQueenDeadlinePly = 6;

class Position {
 public:
  // All that Make overwrites beyond the pieces' cells.
  struct State {
    Key board_key = Key{};
    PieceSet resting;
    Cell corner = Cell(-kSmallBoard / 2, -kSmallBoard / 2);
    uint8_t board_side = kSmallBoard;
    Piece last_mover = Piece::kNone;
    Piece echoed = Piece::kNone;  // A piece of the echoed kind.
    Piece stunned = Piece::kNone;
    uint8_t pushed_count = 0;  // By the latest push, for taking it back.

    bool operator==(const State&) const = default;
  };
  struct Undo {
    State state;
    Cell from;  // Of the move's piece.
  };

  explicit Position(GameType type = {});

  GameType type() const { return type_; }
  int ply() const { return ply_; }
  Color side_to_move() const { return static_cast<Color>(ply_ & 1); }

  // These hold pieces of both colours.
  PieceSet in_hand() const { return in_hand_; }
  PieceSet on_board() const { return in_game_ - in_hand_; }
  PieceSet covered() const { return covered_; }
  PieceSet on_top() const { return on_board() - covered_; }
  // The pieces that stand on another.
  PieceSet raised() const { return raised_; }
  // The pieces that are alone on their cells.
  PieceSet single() const { return on_top() - raised_; }

  // These three take a piece on the board.
  Cell CellOf(Piece piece) const { return cells_[Index(piece)]; }
  Piece Below(Piece piece) const { return below_[Index(piece)]; }
  // 1 on the ground.
  int LevelOf(Piece piece) const { return levels_[Index(piece)]; }

  // These take a cell within 16 steps of the hive; cells further off alias those in it.
  Piece TopAt(Cell cell) const { return tops_[TorusIndex<kLargeBoard>(cell)]; }
  bool IsOccupied(Cell cell) const { return TopAt(cell) != Piece::kNone; }
  int HeightAt(Cell cell) const { return LevelOf(TopAt(cell)); }
  int OccupiedNeighborCount(Cell cell) const {
    int count = 0;
    for (const Cell step : kSteps) count += IsOccupied(cell + step) ? 1 : 0;
    return count;
  }
  // The top pieces of the adjacent cells.
  PieceSet TopsAround(Cell cell) const;

  // Piece::kNone where there is none.
  Piece last_mover() const { return state_.last_mover; }
  Piece stunned() const { return state_.stunned; }
  // One kind or none.
  KindSet echoed_kinds() const { return KindSetOf(state_.echoed); }
  // The Sleepers that sit out their owner's present or coming turn.
  PieceSet resting() const { return state_.resting; }
  // The pieces of `color` that the enemy Guard holds.
  PieceSet Guarded(Color color) const;

  // 0 for a queen in hand.
  int QueenNeighborCount(Color color) const {
    const Piece queen = QueenOf(color);
    return in_hand_.Has(queen) ? 0 : OccupiedNeighborCount(CellOf(queen));
  }
  bool IsSurrounded(Color color) const { return QueenNeighborCount(color) == kDirectionCount; }
  bool IsOver() const { return IsSurrounded(Color::kWhite) || IsSurrounded(Color::kBlack); }

  // Equal for positions that count as the same under the repetition rule.
  Key repetition_key() const { return state_.board_key ^ SideKey(side_to_move()); }
  // Equal only for positions of one game type that also have the same legal moves, up to the
  // numbers on the pieces.
  Key TableKey() const;

  // The least board that the hive fits, and the least corner of that board.
  int board_side() const { return state_.board_side; }
  Cell corner() const { return state_.corner; }
  // Every cell in or next to the hive is.
  bool IsOnBoard(Cell cell) const {
    const Cell offset = cell - state_.corner;
    return static_cast<unsigned>(offset.x() | offset.y()) < state_.board_side;
  }
  // The cells topped by `color`; meaningful while the hive fits the small board.
  const SmallTorus& small_board(Color color) const { return small_boards_[Index(color)]; }
  // TorusIndex<kSmallBoard> of each piece's cell.
  const std::array<uint8_t, kPieceIdCount>& small_indices() const { return small_indices_; }

  // `move` must be legal, or a pass: the search passes to see what the opponent threatens.
  [[gnu::always_inline]] inline Undo Make(Move move);
  [[gnu::always_inline]] inline void Unmake(Move move, const Undo& undo);

  bool operator==(const Position&) const = default;

 private:
  // These two leave the key alone, since Unmake restores it in one piece.
  [[gnu::always_inline]] inline void Drop(Piece piece, Cell cell);
  [[gnu::always_inline]] inline void Lift(Piece piece);
  void ToggleKey(Piece piece) {
    state_.board_key ^= PieceKey(piece, CellOf(piece), LevelOf(piece));
  }
  void Relocate(Piece piece, Cell to);
  void Exchange(Piece first, Piece second);
  void MakeAbility(Move move);
  void UnmakeAbility(Move move, Cell actor_from);
  void NoteLastMover(Piece piece) {
    state_.last_mover = piece;
    if (KindOf(piece) != Kind::kEcho) state_.echoed = piece;
  }
  bool FitsSmallBoard(Cell cell) const {
    const Cell offset = cell - state_.corner;
    return state_.board_side == kSmallBoard &&
           static_cast<unsigned>(offset.x() - 1) < kSmallBoard - 2 &&
           static_cast<unsigned>(offset.y() - 1) < kSmallBoard - 2;
  }
  void FitBoardToHive();
  bool CanLastMoverBeCarried() const;

  // Updated by exclusive or, so that they come right again when a hive that wrapped shrinks.
  std::array<SmallTorus, kColorCount> small_boards_{};
  std::array<uint8_t, kPieceIdCount> small_indices_{};
  State state_;
  PieceSet in_game_;
  PieceSet in_hand_;
  PieceSet covered_;
  PieceSet raised_;
  GameType type_;
  int ply_ = 0;
  std::array<Cell, kPieceIdCount> cells_{};
  std::array<Piece, kPieceIdCount> below_{};
  std::array<uint8_t, kPieceIdCount> levels_{};
  std::array<Piece, size_t{kLargeBoard} * kLargeBoard> tops_{};
};

inline void Position::Drop(Piece piece, Cell cell) {
  const size_t small_index = TorusIndex<kSmallBoard>(cell);
  Piece& top = tops_[TorusIndex<kLargeBoard>(cell)];
  const Piece below = top;
  top = piece;
  cells_[Index(piece)] = cell;
  small_indices_[Index(piece)] = static_cast<uint8_t>(small_index);
  below_[Index(piece)] = below;
  levels_[Index(piece)] = static_cast<uint8_t>(LevelOf(below) + 1);
  small_boards_[Index(ColorOf(piece))].Toggle(small_index);
  if (below != Piece::kNone) {
    small_boards_[Index(ColorOf(below))].Toggle(small_index);
    covered_.Add(below);
    raised_.Add(piece);
  }
}

inline void Position::Lift(Piece piece) {
  const size_t small_index = small_indices_[Index(piece)];
  const Piece below = Below(piece);
  tops_[TorusIndex<kLargeBoard>(CellOf(piece))] = below;
  small_boards_[Index(ColorOf(piece))].Toggle(small_index);
  if (below != Piece::kNone) {
    small_boards_[Index(ColorOf(below))].Toggle(small_index);
    covered_.Remove(below);
    raised_.Remove(piece);
  }
}

inline Position::Undo Position::Make(Move move) {
  const Piece piece = move.piece();
  const Undo undo = {state_, CellOf(piece)};
  const PieceSet own = PiecesOf(side_to_move());
  ++ply_;
  state_.stunned = Piece::kNone;
  state_.resting -= own;
  if (move.verb() == Verb::kMove) {
    NoteLastMover(piece);
    if (!own.Has(piece)) state_.stunned = piece;
    state_.resting |= PieceSet{piece} & own & PiecesOf(Kind::kSleeper);
    ToggleKey(piece);
    Lift(piece);
  } else if (move.has_target()) [[unlikely]] {
    MakeAbility(move);
    return undo;
  } else {
    state_.last_mover = state_.echoed = Piece::kNone;
    if (move.is_pass()) return undo;
    in_hand_.Remove(piece);
  }
  Drop(piece, move.cell());
  ToggleKey(piece);
  if (!FitsSmallBoard(move.cell())) [[unlikely]]
    FitBoardToHive();
  return undo;
}

inline void Position::Unmake(Move move, const Undo& undo) {
  const Piece piece = move.piece();
  if (move.verb() == Verb::kMove) {
    Lift(piece);
    Drop(piece, undo.from);
  } else if (move.verb() == Verb::kPlace) {
    Lift(piece);
    in_hand_.Add(piece);
    cells_[Index(piece)] = Cell(0, 0);
    small_indices_[Index(piece)] = levels_[Index(piece)] = 0;
  } else if (move.has_target()) {
    UnmakeAbility(move, undo.from);
  }
  --ply_;
  state_ = undo.state;
}

}  // namespace waggle

#endif  // WAGGLE_ENGINE_POSITION_H_
