#include "uhp/analysis/analysis_settings.h"

#include "absl/strings/str_cat.h"
#include "uhp/cli/search_flags.h"

namespace waggle {

std::vector<Flag> AnalysisSettings::Flags() {
  Flag seconds = SecondsFlag(given_limits);
  absl::StrAppend(&seconds.help, " a position; ", absl::ToDoubleSeconds(default_time),
                  " if no limit is given");
  std::vector<Flag> flags;
  AddGameFlags(game, flags);
  flags.insert(flags.end(), {seconds, DepthFlag(given_limits), NodesFlag(given_limits),
                             ThreadsFlag(options.threads), TableSizeFlag(options)});
  return flags;
}

SearchLimits AnalysisSettings::Limits() const {
  SearchLimits limits = given_limits;
  if (limits.is_unlimited()) limits.move_time = default_time;
  limits.start = Now();
  return limits;
}

}  // namespace waggle
