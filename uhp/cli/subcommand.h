// How a subcommand of `waggle` declares its command line. Only main's parser includes the flags
// library, which is slow to compile.

#ifndef WAGGLE_UHP_CLI_SUBCOMMAND_H_
#define WAGGLE_UHP_CLI_SUBCOMMAND_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "absl/status/status.h"

namespace waggle {

struct Flag {
  // A bool is a switch, and a vector may be given several times. The value that a variable has
  // before parsing is the default, which the help shows.
  using Variable =
      std::variant<bool*, int*, uint64_t*, double*, std::string*, std::optional<int>*,
                   std::optional<uint64_t>*, std::optional<double>*, std::vector<std::string>*>;
  struct Range {
    double least;
    double most;
  };

  std::string name;  // "--depth", or "FILE" for a positional argument.
  Variable variable;
  std::string help;
  std::optional<Range> range = std::nullopt;  // For a number.
  bool required = false;
};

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
