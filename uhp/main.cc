// The `waggle` program: the list of its subcommands.

#include <vector>

#include "uhp/cli/command_line.h"
#include "uhp/cli/console.h"
#include "uhp/cli/subcommand.h"

int main(int argc, char** argv) {
  waggle::SetUpConsole();
  const std::vector<waggle::Subcommand> subcommands = {
      // The first is the default.
  };
  return waggle::RunCommandLine(subcommands, {argv + 1, argv + argc});
}
