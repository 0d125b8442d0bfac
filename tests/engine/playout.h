// Random games that are steered towards the hives on which a generator is most likely to go wrong.

#ifndef WAGGLE_TESTS_ENGINE_PLAYOUT_H_
#define WAGGLE_TESTS_ENGINE_PLAYOUT_H_

#include <functional>
#include <vector>

#include "engine/game.h"
#include "engine/position.h"
#include "engine/random.h"

namespace waggle {

// How much a playout likes a position.
using Taste = std::function<int(const Position&)>;

// Likes everything equally, so the game is uniformly random.
int AnyHive(const Position& position);
// Thin rings, with holes in them and cavities on their way to closing.
int Rings(const Position& position);
// Narrow gaps, and as many as there can be.
int Gates(const Position& position);
// All the climbers on one cell.
int OneTallStack(const Position& position);
// The climbers in stacks of two and three that stand close enough to block climbs.
int CrowdedStacks(const Position& position);
// A queen with no room.
int Sieges(const Position& position);
// Hives whose extent along a line in direction `along` is each of `extents` in turn, for
// `plies_each` plies.
Taste Extents(Direction along, std::vector<int> extents, int plies_each);

int CountHoles(const Position& position);

// Plays until a queen is surrounded or for `plies`: mostly a move that `taste` likes best, and
// sometimes any move or any ability.
Game PlayOut(GameType type, const Taste& taste, int plies, Random& random);

}  // namespace waggle

#endif  // WAGGLE_TESTS_ENGINE_PLAYOUT_H_
