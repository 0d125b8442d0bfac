// Scores, lines and reviews in words.

#ifndef WAGGLE_UHP_ANALYSIS_ANALYSIS_TEXT_H_
#define WAGGLE_UHP_ANALYSIS_ANALYSIS_TEXT_H_

#include <span>
#include <string>

#include "engine/position.h"
#include "engine/record/record.h"
#include "search/report.h"
#include "search/score.h"
#include "uhp/analysis/review.h"

namespace waggle {

// "White 57%", or "Black wins in 3", which counts the winner's moves. `score` is that of the side
// to move in `position`, and is told as it stands `plies_later`.
std::string FormatOutlook(const Position& position, Score score, int plies_later = 0);

// Such as "wA1 -bQ; bG1 wQ/".
std::string FormatMoves(const Position& position, const Line& line);

// Such as "White won".
std::string FormatOutcome(const GameRecord& record);

// These two are in whole lines.
std::string FormatReport(const Position& position, const SearchReport& report);
std::string FormatReview(const GameRecord& record, std::span<const MoveReview> reviews);

}  // namespace waggle

#endif  // WAGGLE_UHP_ANALYSIS_ANALYSIS_TEXT_H_
