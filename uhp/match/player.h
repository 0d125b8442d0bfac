// An engine at the board: one process, kept from game to game until it misbehaves.

#ifndef WAGGLE_UHP_MATCH_PLAYER_H_
#define WAGGLE_UHP_MATCH_PLAYER_H_

#include <atomic>
#include <optional>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"
#include "engine/game.h"
#include "uhp/cli/game_clock.h"
#include "uhp/client/client.h"
#include "uhp/match/entrant.h"
#include "uhp/match/game_summary.h"

namespace waggle {

// An error's message says what the engine did. ForfeitOf tells which errors lose the game.
class Player {
 public:
  // Both arguments must outlive it.
  Player(const Entrant& entrant, const std::atomic<bool>& cancel)
      : entrant_(&entrant), cancel_(&cancel) {}
  ~Player() { Quit(); }
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  const Entrant& entrant() const { return *entrant_; }
  // Since the clock was reset.
  const TimeUse& time_use() const { return time_use_; }

  // Gives it a full clock, with no time used.
  void ResetClock();
  // Starts the engine if need be. The game must be live.
  absl::Status NewGame(const Game& game);
  // Gets a legal move, in time.
  absl::StatusOr<Move> ChooseMove(const Position& position);
  // Tells it of either side's move, after which the game is still live.
  absl::Status Play(absl::string_view move_text);
  // So that the next game has a fresh process.
  void Kill() { client_.reset(); }

 private:
  absl::Status Start();
  void Quit();
  absl::StatusOr<Reply> Ask(absl::string_view command, absl::Duration timeout);
  absl::Status Inform(absl::string_view command);
  absl::StatusOr<Reply> Search();
  absl::Status Blame(const absl::Status& fault) const;

  const Entrant* entrant_;
  const std::atomic<bool>* cancel_;
  std::optional<Client> client_;
  GameClock clock_;
  TimeUse time_use_;
  // Set while it says that the game is over.
  std::optional<GameState> claimed_result_;
};

// Whether the referee was suspended while a clock ran out, so that the game must be played again.
bool IsTimingLost(const absl::Status& error);

// Nothing for an error that is no fault of play, such as that one, an interruption, or a program
// that is no longer there.
std::optional<Ending> ForfeitOf(const absl::Status& error);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_PLAYER_H_
