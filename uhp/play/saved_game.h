// A terminal game as PGN: the players and clocks go in tags, and each move's time in a comment.

#ifndef WAGGLE_UHP_PLAY_SAVED_GAME_H_
#define WAGGLE_UHP_PLAY_SAVED_GAME_H_

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/record/record.h"
#include "uhp/play/timed_game.h"

namespace waggle {

std::string FormatSavedGame(const TimedGame& game, absl::string_view date);

// Of a record from elsewhere, only the moves count, and the person takes the side to move.
absl::StatusOr<TimedGame> RestoreGame(const GameRecord& record);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_SAVED_GAME_H_
