// Wins in one move, read from a survey.

#ifndef WAGGLE_SEARCH_THREATS_H_
#define WAGGLE_SEARCH_THREATS_H_

#include <optional>

#include "engine/move.h"
#include "engine/movegen.h"
#include "engine/position.h"
#include "engine/survey.h"

namespace waggle {

// Whether `attacker` could bring a piece to the last free cell of the enemy queen, who has five
// neighbours, without opening another. Pulls and pushes are left out.
bool CanFillLastCell(const Position& position, const Survey& survey, Color attacker);

// A move that wins at once by filling the last free cell of the enemy queen, who has five
// neighbours. `position` and the contents of `scratch` are used for trying moves.
std::optional<Move> FindFinishingMove(Position& position, const Survey& survey,
                                      const MoveGenerator& generator, MoveList& scratch);

}  // namespace waggle

#endif  // WAGGLE_SEARCH_THREATS_H_
