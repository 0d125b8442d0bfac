// Runs a terminal game in real time: the turns, the clocks, Ctrl-C and saving.

#ifndef WAGGLE_UHP_PLAY_GAME_LOOP_H_
#define WAGGLE_UHP_PLAY_GAME_LOOP_H_

#include <optional>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "search/options.h"
#include "uhp/play/save_files.h"
#include "uhp/play/timed_game.h"

namespace waggle {

// How long the engine thinks about a move in a game without time limits.
inline constexpr absl::Duration kUnhurriedMoveTime = absl::Seconds(2);

struct EngineSetup {
  SearchOptions options;  // But for the level, which is the game's.
  std::optional<absl::Duration> longest_move;
};

// Returns when the game is over or the player leaves. If it could not be saved, the error holds it.
absl::Status RunGame(TimedGame& game, SaveFiles& files, const EngineSetup& setup);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_GAME_LOOP_H_
