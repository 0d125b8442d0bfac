// Parses the command line and runs the subcommand that it names.

#ifndef WAGGLE_UHP_CLI_COMMAND_LINE_H_
#define WAGGLE_UHP_CLI_COMMAND_LINE_H_

#include <span>
#include <string>
#include <vector>

#include "uhp/cli/subcommand.h"

namespace waggle {

using SubcommandMaker = Subcommand (*)();

// `arguments` leave out the program's name. If they name no subcommand, the first one is meant.
// Returns the exit status: 0, 1 if the subcommand fails, or 2 if the arguments are wrong.
int RunCommandLine(std::span<const SubcommandMaker> makers, std::vector<std::string> arguments);

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_COMMAND_LINE_H_
