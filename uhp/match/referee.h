// Plays one game between two engines, by our rules.

#ifndef WAGGLE_UHP_MATCH_REFEREE_H_
#define WAGGLE_UHP_MATCH_REFEREE_H_

#include <array>
#include <string>

#include "absl/status/statusor.h"
#include "engine/game.h"
#include "engine/piece.h"
#include "engine/record/record.h"
#include "uhp/match/game_summary.h"
#include "uhp/match/player.h"

namespace waggle {

struct PlayedGame {
  GameRecord record;  // With each move's time as its comment, and no tags.
  Ending ending = Ending::kMoveCap;
  std::string forfeit;  // Who did what, if that ended it.
};

// `players` are White and Black. An engine that forfeits is killed. An error means that the game
// could not be played, and is nobody's loss.
absl::StatusOr<PlayedGame> PlayGame(const Game& opening,
                                    const std::array<Player*, kColorCount>& players, int max_plies);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_REFEREE_H_
