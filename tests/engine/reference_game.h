// The rules of docs/rules.md, written down plainly and with no thought for speed. It shares only
// the names of cells, pieces and moves with the engine, which the tests compare it with.

#ifndef WAGGLE_TESTS_ENGINE_REFERENCE_GAME_H_
#define WAGGLE_TESTS_ENGINE_REFERENCE_GAME_H_

#include <optional>
#include <set>
#include <vector>

#include "engine/game.h"
#include "engine/game_type.h"
#include "engine/move.h"
#include "tests/engine/reference_board.h"

namespace waggle::reference {

class ReferenceGame {
 public:
  explicit ReferenceGame(GameType type) : type_(type) {}

  const Board& board() const { return board_; }
  GameState state() const;
  std::set<Move> Moves() const;

  void Play(Move move);

 private:
  int ply() const { return static_cast<int>(earlier_boards_.size()); }
  Color player() const { return ply() % 2 == 0 ? Color::kWhite : Color::kBlack; }
  bool HasLost(Color color) const;

  std::vector<Piece> PlaceablePieces() const;
  Cells PlaceableCells() const;

  bool MayAct(Cell cell) const;
  std::set<Kind> KindsActedAs(Cell cell) const;
  void AddActions(Cell cell, Kind kind, std::set<Move>& moves) const;
  void AddCarries(Cell actor, std::set<Move>& moves) const;
  void AddPulls(Cell actor, std::set<Move>& moves) const;
  void AddSwaps(Cell actor, std::set<Move>& moves) const;
  void AddPushes(Cell actor, std::set<Move>& moves) const;

  // Returns the last mover.
  std::optional<Piece> Rearrange(Move move);

  GameType type_;
  Board board_;
  std::vector<Board> earlier_boards_;
  std::optional<Piece> last_mover_;
  std::optional<Kind> echoed_kind_;
  std::optional<Piece> stunned_;
  std::set<Color> resting_sleepers_;
};

}  // namespace waggle::reference

#endif  // WAGGLE_TESTS_ENGINE_REFERENCE_GAME_H_
