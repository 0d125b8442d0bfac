// Questions about one piece or cell, answered plainly for code that talks to people. The generator
// answers them for all pieces at once.

#ifndef WAGGLE_ENGINE_BOARD_FACTS_H_
#define WAGGLE_ENGINE_BOARD_FACTS_H_

#include "engine/hex.h"
#include "engine/move.h"
#include "engine/piece.h"
#include "engine/position.h"

namespace waggle {

// Whether the hive, of two or more pieces, is still connected without that top piece.
bool IsLiftable(const Position& position, Piece piece);

bool AreInLine(Cell a, Cell b);

// The height of the lower flank of a step between adjacent cells.
int GapHeight(const Position& position, Cell from, Cell to);

// Whether some step between two cells in a line has two occupied flanks.
bool PassesGate(const Position& position, Cell from, Cell to);

// The kinds whose travel and ability a top piece has now.
KindSet ActsAs(const Position& position, Piece piece);

// Whether `carrier` can make the legal `move` as a carry, which the move itself does not say.
bool IsCarry(const Position& position, Move move, Piece carrier);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_BOARD_FACTS_H_
