// The results of a match, for people and for scripts.

#ifndef WAGGLE_UHP_MATCH_REPORT_H_
#define WAGGLE_UHP_MATCH_REPORT_H_

#include <string>

#include "uhp/match/match_header.h"
#include "uhp/match/tally.h"

namespace waggle {

std::string FormatReport(const MatchHeader& header, const Tally& tally);
std::string FormatJsonReport(const MatchHeader& header, const Tally& tally);

// A few words on how the first engine is doing.
std::string FormatScoreSoFar(const MatchHeader& header, const Tally& tally);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_REPORT_H_
