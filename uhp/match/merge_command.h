// `waggle merge`: one report, and one file if wanted, from the PGN files of a match.

#ifndef WAGGLE_UHP_MATCH_MERGE_COMMAND_H_
#define WAGGLE_UHP_MATCH_MERGE_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand MergeCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_MERGE_COMMAND_H_
