#include "engine/position.h"

#include <algorithm>

namespace waggle {

Position::Position(GameType type)
    : in_game_(PiecesOf(type.kinds)), in_hand_(in_game_), type_(type) {}

PieceSet Position::TopsAround(Cell cell) const {
  PieceSet tops;
  for (const Cell step : kSteps) tops.Add(TopAt(cell + step));
  return tops & on_board();
}

PieceSet Position::Guarded(Color color) const {
  const Piece guard = MakePiece(Opponent(color), Kind::kGuard);
  if (!on_top().Has(guard)) return {};
  return TopsAround(CellOf(guard)) & PiecesOf(color);
}

bool Position::CanLastMoverBeCarried() const {
  if (!type_.kinds.Has(Kind::kPillbug) || !single().Has(last_mover())) return false;
  constexpr PieceSet kCarriers = PiecesOf(KindSet{Kind::kPillbug, Kind::kMosquito, Kind::kEcho});
  bool is_near = false;
  for (const Piece carrier : kCarriers& single() & PiecesOf(side_to_move())) {
    is_near |= Distance(CellOf(carrier), CellOf(last_mover())) == 1;
  }
  return is_near;
}

// Each fact enters only where it can change the moves, so that more move orders transpose.
Key Position::TableKey() const {
  Key key = repetition_key();
  if (CanLastMoverBeCarried()) key ^= FactKey(KeyTopic::kLastMover, 0, CellOf(last_mover()));
  if (stunned() != Piece::kNone) key ^= FactKey(KeyTopic::kStunned, 0, CellOf(stunned()));
  if (state_.echoed != Piece::kNone && on_board().Meets(PiecesOf(Kind::kEcho))) {
    key ^= FactKey(KeyTopic::kEchoedKind, Index(KindOf(state_.echoed)));
  }
  for (const Piece sleeper : resting()) key ^= FactKey(KeyTopic::kResting, Index(sleeper));
  if (ply_ < kQueenDeadlinePly) key ^= FactKey(KeyTopic::kOpeningPly, static_cast<uint64_t>(ply_));
  return key;
}

void Position::Relocate(Piece piece, Cell to) {
  ToggleKey(piece);
  Lift(piece);
  Drop(piece, to);
  ToggleKey(piece);
}

void Position::Exchange(Piece first, Piece second) {
  const Cell second_cell = CellOf(second);
  ToggleKey(first);
  Lift(first);
  Relocate(second, CellOf(first));
  Drop(first, second_cell);
  ToggleKey(first);
}

void Position::MakeAbility(Move move) {
  const Piece actor = move.piece();
  const Piece target = TopAt(move.cell());
  const Cell from = CellOf(actor);
  const Cell step = StepTowards(from, move.cell());
  NoteLastMover(move.verb() == Verb::kPull ? target : actor);
  if (move.verb() == Verb::kPull) {
    Relocate(target, from + step);
  } else if (move.verb() == Verb::kSwap) {
    Exchange(actor, target);
  } else {
    Cell gap = move.cell();
    while (IsOccupied(gap)) gap = gap + step;
    state_.pushed_count = static_cast<uint8_t>(Distance(move.cell(), gap));
    for (; gap != from; gap = gap - step) Relocate(TopAt(gap - step), gap);
  }
  if (move.verb() != Verb::kSwap) FitBoardToHive();
}

void Position::UnmakeAbility(Move move, Cell actor_from) {
  const Cell step = StepTowards(actor_from, move.cell());
  if (move.verb() == Verb::kPull) {
    Relocate(TopAt(actor_from + step), move.cell());
  } else if (move.verb() == Verb::kSwap) {
    Exchange(move.piece(), TopAt(actor_from));
  } else {
    // The line may now touch pieces beyond it that did not move.
    Cell gap = actor_from;
    for (int moved = 0; moved <= state_.pushed_count; ++moved, gap = gap + step) {
      Relocate(TopAt(gap + step), gap);
    }
  }
}

void Position::FitBoardToHive() {
  const Cell anchor = CellOf(on_board().First());
  Cell least(0, 0);
  Cell most(0, 0);
  for (const Piece piece : on_top()) {
    const Cell offset = CellOf(piece) - anchor;
    least = Cell(std::min(least.x(), offset.x()), std::min(least.y(), offset.y()));
    most = Cell(std::max(most.x(), offset.x()), std::max(most.y(), offset.y()));
  }
  // The hive, with a free line on either side.
  const Cell size = most - least + Cell(3, 3);
  int side = kSmallBoard;
  while (side < std::max(size.x(), size.y())) side *= 2;
  state_.board_side = static_cast<uint8_t>(side);
  // Centring the hive puts off the next refit.
  state_.corner = anchor + least - Cell(1 + (side - size.x()) / 2, 1 + (side - size.y()) / 2);
}

}  // namespace waggle
