// Seeded random games of each size and shape, on which nothing has been tuned.

#ifndef WAGGLE_BENCH_SAMPLE_GAMES_H_
#define WAGGLE_BENCH_SAMPLE_GAMES_H_

#include <cstdint>
#include <string>
#include <vector>

#include "engine/game.h"
#include "engine/random.h"

namespace waggle {

struct SampleGame {
  std::string name;
  Game game;  // Not over, and with room for another move.
};

std::vector<SampleGame> SampleGames(uint64_t seed);

// One whose hive is too wide for a board of that side.
Game WideGame(GameType type, int side, Random& random);

}  // namespace waggle

#endif  // WAGGLE_BENCH_SAMPLE_GAMES_H_
