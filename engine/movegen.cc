#include "engine/movegen.h"

#include "engine/kernel_choice.h"

namespace waggle {

WAGGLE_DECLARE_KERNEL(MoveGenerator, kMoveGenerator)

const MoveGenerator& GeneratorFor(InstructionSet set) {
  return WAGGLE_CHOOSE_KERNEL(set, kMoveGenerator);
}

std::vector<Move> LegalMoves(const Position& position) {
  MoveList moves;
  GeneratorFor().list(position, moves);
  return {moves.begin(), moves.end()};
}

bool IsLegal(const Position& position, Move move) {
  return GeneratorFor().is_legal(position, move);
}

}  // namespace waggle
