// A game between its players, with their clocks, and the ways in which it can end.

#ifndef WAGGLE_UHP_PLAY_TIMED_GAME_H_
#define WAGGLE_UHP_PLAY_TIMED_GAME_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/time/time.h"
#include "engine/game.h"
#include "engine/move.h"
#include "engine/piece.h"
#include "uhp/cli/game_clock.h"

namespace waggle {

// A fair opponent for someone who knows the rules.
inline constexpr int kDefaultLevel = 5;

struct Players {
  std::optional<Color> engine = Color::kBlack;  // None between two people.
  int level = kDefaultLevel;
};

enum class GameEnd : uint8_t { kSurrounded, kRepetition, kMoveLimit, kTime, kResignation };

// Reads no clock itself: the caller says how much time has passed.
class TimedGame {
 public:
  // The moves already in `game` are free.
  explicit TimedGame(Game game, const Players& players = {}, const TimeControl& control = {});

  const Game& game() const { return game_; }
  Color side_to_move() const { return game_.position().side_to_move(); }
  const Players& players() const { return players_; }
  void set_players(const Players& players) { players_ = players; }
  const TimeControl& control() const { return control_; }
  // As it stood when the present turn began.
  const GameClock& clock(Color color) const { return clocks_[Index(color)]; }
  // Of the present turn.
  absl::Duration time_spent() const { return time_spent_; }
  // What the move with that index took, unless it was free.
  std::optional<absl::Duration> TimeOfMove(int ply) const;

  std::optional<GameEnd> ending() const;
  // Whether the ending is one that taking back a move does not lift.
  bool IsForfeited() const {
    return ending() == GameEnd::kTime || ending() == GameEnd::kResignation;
  }
  // Not a win or a draw while the game goes on.
  GameState result() const;
  bool IsEngineToMove() const { return !ending() && players_.engine == side_to_move(); }

  // Runs the mover's clock, unless the game has ended.
  void Spend(absl::Duration time);
  // Gives back the time of the present turn.
  void RestartTurn() { time_spent_ = absl::ZeroDuration(); }
  // `move` must be legal.
  void Play(Move move);
  void Resign() { resigned_ = true; }
  // Goes back, clocks included, to when a person last had a choice. Returns whether there was one.
  bool TakeBack();

 private:
  struct TimedMove {
    GameClock clock_before;
    absl::Duration time;
  };

  Game game_;
  Players players_;
  TimeControl control_;
  std::array<GameClock, kColorCount> clocks_;
  std::vector<TimedMove> timed_moves_;  // The game's last moves.
  absl::Duration time_spent_;
  bool resigned_ = false;
};

// Such as "White wins: Black ran out of time." Empty while the game goes on.
std::string DescribeEnding(const TimedGame& game);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_TIMED_GAME_H_
