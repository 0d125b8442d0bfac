// What `analyze` and `review` both ask on the command line.

#ifndef WAGGLE_UHP_ANALYSIS_ANALYSIS_SETTINGS_H_
#define WAGGLE_UHP_ANALYSIS_ANALYSIS_SETTINGS_H_

#include <vector>

#include "absl/time/time.h"
#include "search/limits.h"
#include "search/options.h"
#include "uhp/cli/flag.h"
#include "uhp/cli/game_argument.h"

namespace waggle {

struct AnalysisSettings {
  // For each search, unless a flag sets some limit.
  absl::Duration default_time;
  SearchOptions options;
  GameArgument game;
  SearchLimits given_limits;

  // Bound to this object.
  std::vector<Flag> Flags();
  // For a search that starts now.
  SearchLimits Limits() const;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_ANALYSIS_ANALYSIS_SETTINGS_H_
