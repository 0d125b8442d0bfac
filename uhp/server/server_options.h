// The engine's options, each declared once for the `options` command and the command line.

#ifndef WAGGLE_UHP_SERVER_SERVER_OPTIONS_H_
#define WAGGLE_UHP_SERVER_SERVER_OPTIONS_H_

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/options.h"
#include "uhp/cli/flag.h"

namespace waggle {

struct ServerOptions {
  SearchOptions search;
  bool ponder = false;
  bool report_progress = false;
};

// A flag for each option, which also answers to the option's name, as in --NumThreads.
std::vector<Flag> OptionFlags(ServerOptions& options);

// Lines such as "NumThreads;int;2;1;1;256". Names and values match in any letter case.
std::string FormatOptions(ServerOptions options);
absl::StatusOr<std::string> FormatOption(ServerOptions options, absl::string_view name);
absl::Status SetOption(ServerOptions& options, absl::string_view name, absl::string_view value);

}  // namespace waggle

#endif  // WAGGLE_UHP_SERVER_SERVER_OPTIONS_H_
