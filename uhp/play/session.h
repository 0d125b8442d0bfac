// The player's side of a terminal game: what each typed line does.

#ifndef WAGGLE_UHP_PLAY_SESSION_H_
#define WAGGLE_UHP_PLAY_SESSION_H_

#include <functional>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/move.h"
#include "engine/piece.h"
#include "uhp/play/move_menu.h"
#include "uhp/play/save_files.h"
#include "uhp/play/screen.h"
#include "uhp/play/timed_game.h"

namespace waggle {

class PlaySession {
 public:
  // Searches for a hint.
  using Adviser = std::function<absl::StatusOr<Move>()>;

  PlaySession(TimedGame& game, SaveFiles& files, Adviser adviser);

  // The messages are those since the last typed line.
  Dialogue dialogue() const;
  bool is_done() const { return has_quit_ || game_.IsForfeited(); }

  // On the engine's turn, the only line to enter is "quit".
  void Enter(absl::string_view line);
  // Plays and announces a legal move, without question.
  void Play(Move move);
  void Say(absl::string_view message);

 private:
  // These two return whether the line was theirs to handle.
  bool RunCommand(absl::string_view line);
  bool Answer(absl::string_view line);

  void EnterMove(absl::string_view line);
  void Choose(int number);
  void Select(PieceSet pieces);
  void Open(Menu menu);
  // Plays the move, or asks first if it would let the game end by repetition.
  void Propose(Move move);

  void Help(absl::string_view argument);
  void Hint(absl::string_view argument);
  void Level(absl::string_view argument);
  void Quit(absl::string_view argument);
  void Resign(absl::string_view argument);
  void Rules(absl::string_view argument);
  void Save(absl::string_view argument);
  void Undo(absl::string_view argument);

  const Position& position() const { return game_.game().position(); }
  bool MustPass() const;
  std::string Instruction() const;

  TimedGame& game_;
  SaveFiles& files_;
  Adviser adviser_;
  Dialogue dialogue_;
  std::optional<Move> unconfirmed_;
  bool has_quit_ = false;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_SESSION_H_
