// The games along which another engine's rules are checked.

#ifndef WAGGLE_UHP_MATCH_VERIFY_GAMES_H_
#define WAGGLE_UHP_MATCH_VERIFY_GAMES_H_

#include <vector>

#include "engine/game.h"
#include "engine/game_type.h"
#include "engine/random.h"

namespace waggle {

// Games that lead to the corners of the rules, as far as they can be played with what `type` has.
std::vector<Game> CornerGames(GameType type);

// Has all of `fullest` half of the time, and otherwise a random part of it.
GameType RandomTypeWithin(GameType fullest, Random& random);

// Its moves lean towards the queens, since evenly random ones seldom build a stack or end a game.
Game CrowdedRandomGame(GameType type, Random& random);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_VERIFY_GAMES_H_
