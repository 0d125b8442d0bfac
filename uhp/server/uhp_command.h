// `waggle uhp`: the engine, on standard input and output.

#ifndef WAGGLE_UHP_SERVER_UHP_COMMAND_H_
#define WAGGLE_UHP_SERVER_UHP_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand UhpCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_SERVER_UHP_COMMAND_H_
