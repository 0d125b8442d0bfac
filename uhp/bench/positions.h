// The positions on which speed is measured.

#ifndef WAGGLE_UHP_BENCH_POSITIONS_H_
#define WAGGLE_UHP_BENCH_POSITIONS_H_

#include <vector>

#include "engine/game.h"

namespace waggle {

// Middle games with the pieces that other engines know.
std::vector<Game> StandardBenchGames();
// Middle games with all the pieces.
std::vector<Game> AllPieceBenchGames();

}  // namespace waggle

#endif  // WAGGLE_UHP_BENCH_POSITIONS_H_
