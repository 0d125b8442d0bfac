// Random choices that repeat from a seed on every machine, which the standard distributions do not.

#ifndef WAGGLE_ENGINE_RANDOM_H_
#define WAGGLE_ENGINE_RANDOM_H_

#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "engine/key.h"
#include "engine/movegen.h"

namespace waggle {

using Random = std::mt19937_64;

// An independent generator for item `index`, such as a game, of the run that `seed` names.
inline Random SeededRandom(uint64_t seed, uint64_t index = 0) {
  return Random(Bits(Scramble(Bits(Scramble(seed)) + index)));
}

// From 0 to `bound` - 1. The bias is negligible for any bound that fits in memory.
inline size_t RandomBelow(Random& random, size_t bound) { return random() % bound; }

// The game must not be over.
inline Move RandomMove(const Position& position, Random& random) {
  const std::vector<Move> moves = LegalMoves(position);
  return moves[RandomBelow(random, moves.size())];
}

// Each optional kind is in with even odds.
inline GameType RandomGameType(Random& random) {
  const KindSet kinds = KindSet::FromBits(static_cast<uint32_t>(random())) & kAllKinds;
  return {.kinds = kBaseKinds | kinds, .queen_first = RandomBelow(random, 2) == 0};
}

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RANDOM_H_
