// `waggle verify`: checks another engine's rules against ours.

#ifndef WAGGLE_UHP_MATCH_VERIFY_COMMAND_H_
#define WAGGLE_UHP_MATCH_VERIFY_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand VerifyCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_VERIFY_COMMAND_H_
