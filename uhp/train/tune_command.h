// `waggle tune`: tunes the search's parameters by play.

#ifndef WAGGLE_UHP_TRAIN_TUNE_COMMAND_H_
#define WAGGLE_UHP_TRAIN_TUNE_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand TuneCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_TRAIN_TUNE_COMMAND_H_
