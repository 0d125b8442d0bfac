// Plain minimax, to check the search against.

#ifndef WAGGLE_TESTS_SEARCH_MINIMAX_H_
#define WAGGLE_TESTS_SEARCH_MINIMAX_H_

#include <algorithm>
#include <vector>

#include "engine/game.h"
#include "engine/movegen.h"
#include "search/score.h"
#include "search/searcher.h"

namespace waggle {

inline bool HasWon(const Position& position, Color color) {
  return position.IsSurrounded(Opponent(color)) && !position.IsSurrounded(color);
}

inline Score Minimax(Game& game, int depth, int ply = 0) {
  const Color mover = game.position().side_to_move();
  if (HasWon(game.position(), mover)) return Score::WinIn(ply);
  if (HasWon(game.position(), Opponent(mover))) return Score::LossIn(ply);
  if (ply > 0 && game.state() == GameState::kDraw) return Score::Draw();
  if (depth == 0) return StaticScore(game.position());
  Score best = -Score::Infinite();
  for (const Move move : LegalMoves(game.position())) {
    game.Play(move);
    best = std::max(best, -Minimax(game, depth - 1, ply + 1));
    game.Undo();
  }
  return best;
}

// Whether `winner` can force a win within `plies`, whoever is to move.
inline bool CanForceWin(Position& position, Color winner, int plies) {
  if (plies == 0 || position.IsOver()) return HasWon(position, winner);
  const bool chooses = position.side_to_move() == winner;
  for (const Move move : LegalMoves(position)) {
    const Position::Undo undo = position.Make(move);
    const bool wins = CanForceWin(position, winner, plies - 1);
    position.Unmake(move, undo);
    if (wins == chooses) return wins;
  }
  return !chooses;
}

// The moves after which `winner` can, or cannot, force a win within `plies` more.
inline std::vector<Move> MovesAfterWhich(const Position& start, Color winner, bool wins,
                                         int plies) {
  Position position = start;
  std::vector<Move> moves = LegalMoves(position);
  std::erase_if(moves, [&](Move move) {
    const Position::Undo undo = position.Make(move);
    const bool is_other = CanForceWin(position, winner, plies) != wins;
    position.Unmake(move, undo);
    return is_other;
  });
  return moves;
}

}  // namespace waggle

#endif  // WAGGLE_TESTS_SEARCH_MINIMAX_H_
