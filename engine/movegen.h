// Legal moves. The generator itself is in movegen/, compiled once for each instruction set.

#ifndef WAGGLE_ENGINE_MOVEGEN_H_
#define WAGGLE_ENGINE_MOVEGEN_H_

#include <cstdint>
#include <vector>

#include "engine/instruction_set.h"
#include "engine/move.h"
#include "engine/position.h"

namespace waggle {

struct Survey;

// The generator's entry points for one instruction set. A player who cannot do anything else has
// the pass as their one move; a position with a surrounded queen has none. The order of the moves
// is the same on every instruction set.
struct MoveGenerator {
  // Replaces the contents of `moves`.
  void (*list)(const Position& position, MoveList& moves);
  int (*count)(const Position& position);
  // Takes any move at all.
  bool (*is_legal)(const Position& position, Move move);
  // The number of move sequences of length `depth`. Leaves `position` as it was.
  uint64_t (*count_leaves)(Position& position, int depth);
  void (*survey)(const Position& position, Survey& survey);
};

// `set` must be supported.
const MoveGenerator& GeneratorFor(InstructionSet set = BestInstructionSet());

// For callers that are not in a hurry.
std::vector<Move> LegalMoves(const Position& position);
bool IsLegal(const Position& position, Move move);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_MOVEGEN_H_
