// `waggle train`: learns a network from self-play games.

#ifndef WAGGLE_UHP_TRAIN_TRAIN_COMMAND_H_
#define WAGGLE_UHP_TRAIN_TRAIN_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand TrainCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_TRAIN_TRAIN_COMMAND_H_
