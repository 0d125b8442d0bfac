// How a subcommand of `waggle` declares its command line. Only main's parser includes the flags
// library, which is slow to compile.

#ifndef WAGGLE_UHP_CLI_SUBCOMMAND_H_
#define WAGGLE_UHP_CLI_SUBCOMMAND_H_

#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "uhp/cli/flag.h"  // IWYU pragma: export

namespace waggle {

struct Subcommand {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Flag> flags;
  // Owns the flags' variables. An error goes to standard error and makes the exit status non-zero.
  std::function<absl::Status()> run;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_SUBCOMMAND_H_
