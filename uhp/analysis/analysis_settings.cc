#include "uhp/analysis/analysis_settings.h"

#include "uhp/cli/search_flags.h"

namespace waggle {

std::vector<Flag> AnalysisSettings::Flags() {
  std::vector<Flag> flags;
  AddGameFlags(game, flags);
  flags.insert(flags.end(),
               {SecondsFlag(given_limits, default_time), DepthFlag(given_limits),
                NodesFlag(given_limits), ThreadsFlag(options.threads), TableSizeFlag(options)});
  return flags;
}

SearchLimits AnalysisSettings::Limits() const {
  SearchLimits limits = given_limits;
  if (limits.is_unlimited()) limits.move_time = default_time;
  limits.start = Now();
  return limits;
}

}  // namespace waggle
