#include "bench/tree_walk.h"

namespace waggle {

uint64_t WalkTree(const MoveGenerator& generator, Position& position, int depth, LeafWork work) {
  MoveList moves;
  generator.list(position, moves);
  if (depth == 1 && work == LeafWork::kList) return moves.size();
  uint64_t leaves = 0;
  for (const Move move : moves) {
    const Position::Undo undo = position.Make(move);
    // Keeps the compiler from cancelling the move against its undoing.
    asm volatile("" : : "r"(&position) : "memory");
    leaves += depth == 1 ? 1 : WalkTree(generator, position, depth - 1, work);
    position.Unmake(move, undo);
  }
  return leaves;
}

}  // namespace waggle
