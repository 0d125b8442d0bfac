// `waggle match`: its command line, and the steps of a run.

#ifndef WAGGLE_UHP_MATCH_MATCH_COMMAND_H_
#define WAGGLE_UHP_MATCH_MATCH_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand MatchCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_MATCH_COMMAND_H_
