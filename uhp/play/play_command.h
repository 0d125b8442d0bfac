// `waggle play`: a game in the terminal.

#ifndef WAGGLE_UHP_PLAY_PLAY_COMMAND_H_
#define WAGGLE_UHP_PLAY_PLAY_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand PlayCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_PLAY_COMMAND_H_
