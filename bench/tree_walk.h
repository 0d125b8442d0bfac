// Perft that does more at the leaves than count them, to time the rest of the generator.

#ifndef WAGGLE_BENCH_TREE_WALK_H_
#define WAGGLE_BENCH_TREE_WALK_H_

#include <cstdint>

#include "engine/movegen.h"
#include "engine/position.h"

namespace waggle {

enum class LeafWork : uint8_t { kList, kMakeAndUndo };

// `depth` is at least 1.
uint64_t WalkTree(const MoveGenerator& generator, Position& position, int depth, LeafWork work);

}  // namespace waggle

#endif  // WAGGLE_BENCH_TREE_WALK_H_
