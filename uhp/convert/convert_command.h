// `waggle convert`: rewrites game files as GameStrings or PGN.

#ifndef WAGGLE_UHP_CONVERT_CONVERT_COMMAND_H_
#define WAGGLE_UHP_CONVERT_CONVERT_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand ConvertCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_CONVERT_CONVERT_COMMAND_H_
