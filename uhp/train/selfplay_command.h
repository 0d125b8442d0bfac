// `waggle selfplay`: writes games for training.

#ifndef WAGGLE_UHP_TRAIN_SELFPLAY_COMMAND_H_
#define WAGGLE_UHP_TRAIN_SELFPLAY_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand SelfPlayCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_TRAIN_SELFPLAY_COMMAND_H_
