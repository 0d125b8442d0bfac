// Plays the games of a match that are still to be played, several at once.

#ifndef WAGGLE_UHP_MATCH_RUNNER_H_
#define WAGGLE_UHP_MATCH_RUNNER_H_

#include <atomic>
#include <vector>

#include "absl/status/status.h"
#include "uhp/match/entrant.h"
#include "uhp/match/match_file.h"
#include "uhp/match/match_header.h"
#include "uhp/match/openings.h"
#include "uhp/match/schedule.h"
#include "uhp/match/tally.h"

namespace waggle {

struct Match {
  MatchHeader header;
  std::vector<Entrant> entrants;
  Schedule schedule;
  Openings openings;
  int max_plies = 0;
  int concurrency = 1;
};

// Adds each game to `writer`, if there is one, and then to `tally`. Shows progress and forfeits on
// standard error. Games in play when it stops, for whatever reason, are dropped.
absl::Status RunMatch(const Match& match, const std::atomic<bool>& interrupted, MatchWriter* writer,
                      Tally& tally);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_RUNNER_H_
