// `waggle perft`: counts move sequences from the shell.

#ifndef WAGGLE_UHP_PERFT_PERFT_COMMAND_H_
#define WAGGLE_UHP_PERFT_PERFT_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand PerftCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_PERFT_PERFT_COMMAND_H_
