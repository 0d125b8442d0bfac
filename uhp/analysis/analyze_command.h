// `waggle analyze`: the best lines in one position, as the search deepens.

#ifndef WAGGLE_UHP_ANALYSIS_ANALYZE_COMMAND_H_
#define WAGGLE_UHP_ANALYSIS_ANALYZE_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand AnalyzeCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_ANALYSIS_ANALYZE_COMMAND_H_
