#include "uhp/server/server_options.h"

#include <cmath>
#include <map>
#include <utility>
#include <variant>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/quote.h"
#include "engine/status_macros.h"
#include "uhp/cli/search_flags.h"

namespace waggle {
namespace {

struct Option {
  absl::string_view name;
  Flag flag;  // A switch, a choice, or a whole number with a range.
};

std::vector<Option> BindOptions(ServerOptions& options) {
  return {
      {"NumThreads", ThreadsFlag(options.search.threads)},
      {"TableSizeMiB", TableSizeFlag(options.search)},
      {"BackgroundPondering", {"--ponder", &options.ponder, "Search while waiting for a command"}},
      {"ReportIntermediateBestMoves",
       {"--report-progress", &options.report_progress, "Print the best line after each depth"}},
      {"SearchAlgorithm", AlgorithmFlag(options.search)},
      {"MoveOverheadMs", MoveOverheadFlag(options.search)},
      {"MultiPV", MultiPvFlag(options.search)},
      {"SkillLevel", SkillLevelFlag(options.search)},
      {"RandomOpening", RandomOpeningFlag(options.search)},
      {"Seed", SeedFlag(options.search)},
  };
}

absl::StatusOr<Option> FindOption(ServerOptions& options, absl::string_view name) {
  for (Option& option : BindOptions(options)) {
    if (absl::EqualsIgnoreCase(option.name, name)) return std::move(option);
  }
  return absl::InvalidArgumentError(absl::StrCat("there is no option ", Quote(name)));
}

std::string DefaultValue(absl::string_view name) {
  static const auto kValues = [] {
    ServerOptions defaults;
    std::map<absl::string_view, std::string> values;
    for (const Option& option : BindOptions(defaults))
      values[option.name] = FormatFlagValue(option.flag);
    return values;
  }();
  return kValues.at(name);
}

std::string OptionLine(const Option& option) {
  const Flag& flag = option.flag;
  const std::string values = absl::StrCat(FormatFlagValue(flag), ";", DefaultValue(option.name));
  if (flag.range) {
    return absl::StrCat(option.name, ";int;", values, ";", std::lround(flag.range->least), ";",
                        std::lround(flag.range->most), "\n");
  }
  if (const auto* converter = std::get_if<Flag::Converter>(&flag.variable)) {
    return absl::StrFormat("%s;enum;%s;%s\n", option.name, values,
                           absl::StrJoin(converter->choices, ";"));
  }
  return absl::StrFormat("%s;bool;%s\n", option.name, values);
}

}  // namespace

std::vector<Flag> OptionFlags(ServerOptions& options) {
  std::vector<Flag> flags;
  for (Option& option : BindOptions(options)) {
    absl::StrAppend(&option.flag.name, ",--", option.name);
    flags.push_back(std::move(option.flag));
  }
  return flags;
}

std::string FormatOptions(ServerOptions options) {
  std::string lines;
  for (const Option& option : BindOptions(options)) lines += OptionLine(option);
  return lines;
}

absl::StatusOr<std::string> FormatOption(ServerOptions options, absl::string_view name) {
  WAGGLE_ASSIGN_OR_RETURN(const Option option, FindOption(options, name));
  return OptionLine(option);
}

absl::Status SetOption(ServerOptions& options, absl::string_view name, absl::string_view value) {
  WAGGLE_ASSIGN_OR_RETURN(const Option option, FindOption(options, name));
  const absl::Status status = SetFlag(option.flag, value);
  if (status.ok()) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat(option.name, ": ", status.message()));
}

}  // namespace waggle
