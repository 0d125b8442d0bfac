#include "search/threats.h"

namespace waggle {
namespace {

Direction LastFreeDirection(const Position& position, Cell queen) {
  for (const Direction direction : kDirections) {
    if (!position.IsOccupied(Neighbor(queen, direction))) return direction;
  }
  return Direction::kEast;
}

}  // namespace

bool CanFillLastCell(const Position& position, const Survey& survey, Color attacker) {
  const Color defender = Opponent(attacker);
  const Cell queen = position.CellOf(QueenOf(defender));
  const Direction gap = LastFreeDirection(position, queen);
  const Survey::Player& player = survey.players[Index(attacker)];
  if (player.placements[Index(defender)].Has(gap)) return true;

  PieceSet arrivals = player.drops[Index(defender)].Has(gap) ? player.carries : PieceSet();
  for (const Piece piece : survey.mobile& PiecesOf(attacker)) {
    if (survey.travellers[Index(piece)].destinations[Index(defender)].Has(gap)) arrivals.Add(piece);
  }
  for (const Piece piece : arrivals) {
    if (position.raised().Has(piece) || Distance(position.CellOf(piece), queen) > 1) return true;
  }
  return false;
}

std::optional<Move> FindFinishingMove(Position& position, const Survey& survey,
                                      const MoveGenerator& generator, MoveList& scratch) {
  const Color attacker = position.side_to_move();
  if (survey.players[Index(attacker)].targets.empty() &&
      !CanFillLastCell(position, survey, attacker)) {
    return std::nullopt;
  }
  const Cell queen = position.CellOf(QueenOf(Opponent(attacker)));
  const Cell gap = Neighbor(queen, LastFreeDirection(position, queen));
  generator.list(position, scratch);
  for (const Move move : scratch) {
    if (move.verb() == Verb::kSwap || (!move.has_target() && move.cell() != gap)) continue;
    const Position::Undo undo = position.Make(move);
    const bool wins = position.IsSurrounded(Opponent(attacker)) && !position.IsSurrounded(attacker);
    position.Unmake(move, undo);
    if (wins) return move;
  }
  return std::nullopt;
}

}  // namespace waggle
