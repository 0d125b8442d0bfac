// The text of the protocol's replies, in whole lines.

#ifndef WAGGLE_UHP_SERVER_REPLIES_H_
#define WAGGLE_UHP_SERVER_REPLIES_H_

#include <cstdint>
#include <string>

#include "absl/time/time.h"
#include "engine/perft.h"
#include "engine/position.h"
#include "search/report.h"
#include "search/score.h"

namespace waggle {

// The engine's name and capabilities.
std::string FormatInfo();

std::string FormatValidMoves(const Position& position);

// A line `move;depth;score;pv...` for each of the report's lines, the best one last.
std::string FormatProgressLines(const Position& position, const SearchReport& report);

std::string FormatEvaluation(Score score);

// Depth, count, time and speed.
std::string FormatPerftLine(int depth, uint64_t leaves, absl::Duration elapsed);

// A line `move;count` for each first move, then the total.
std::string FormatPerftDivision(const Position& position, const PerftResult& result);

}  // namespace waggle

#endif  // WAGGLE_UHP_SERVER_REPLIES_H_
