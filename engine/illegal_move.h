// Saying in plain words which rule a move breaks.

#ifndef WAGGLE_ENGINE_ILLEGAL_MOVE_H_
#define WAGGLE_ENGINE_ILLEGAL_MOVE_H_

#include <string>

#include "engine/move.h"
#include "engine/position.h"

namespace waggle {

// Such as "moving wA1 would split the hive". The generator must have refused `move`, whose cell is
// in or next to the hive; if it has a target, that cell is occupied.
std::string ExplainIllegalMove(const Position& position, Move move);

// The same for a piece that has no legal move at all, in a position that is not over.
std::string ExplainStuckPiece(const Position& position, Piece piece);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_ILLEGAL_MOVE_H_
