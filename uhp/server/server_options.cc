#include "uhp/server/server_options.h"

#include <array>
#include <cmath>
#include <variant>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/quote.h"
#include "engine/status_macros.h"
#include "uhp/cli/search_flags.h"

namespace waggle {
namespace {

struct Option {
  absl::string_view name;
  Flag (*bind)(ServerOptions&);  // To a switch, a choice, or a whole number with a range.
};

template <Flag (*kBind)(SearchOptions&)>
Flag BindToSearch(ServerOptions& options) {
  return kBind(options.search);
}

Flag BindThreads(ServerOptions& options) { return ThreadsFlag(options.search.threads); }

Flag BindPondering(ServerOptions& options) {
  return {"--ponder", &options.ponder, "Search while waiting for a command"};
}

Flag BindProgress(ServerOptions& options) {
  return {"--report-progress", &options.report_progress, "Print the best line after each depth"};
}

constexpr auto kOptions = std::to_array<Option>({
    {"NumThreads", BindThreads},
    {"TableSizeMiB", BindToSearch<TableSizeFlag>},
    {"BackgroundPondering", BindPondering},
    {"ReportIntermediateBestMoves", BindProgress},
    {"SearchAlgorithm", BindToSearch<AlgorithmFlag>},
    {"MoveOverheadMs", BindToSearch<MoveOverheadFlag>},
    {"MultiPV", BindToSearch<MultiPvFlag>},
    {"SkillLevel", BindToSearch<SkillLevelFlag>},
    {"RandomOpening", BindToSearch<RandomOpeningFlag>},
    {"Seed", BindToSearch<SeedFlag>},
});

absl::StatusOr<Option> FindOption(absl::string_view name) {
  for (const Option& option : kOptions) {
    if (absl::EqualsIgnoreCase(option.name, name)) return option;
  }
  return absl::InvalidArgumentError(absl::StrCat("there is no option ", Quote(name)));
}

std::string OptionLine(const Option& option, ServerOptions& options) {
  const Flag flag = option.bind(options);
  ServerOptions defaults;
  const std::string values =
      absl::StrCat(FormatFlagValue(flag), ";", FormatFlagValue(option.bind(defaults)));
  if (flag.range) {
    return absl::StrCat(option.name, ";int;", values, ";", std::lround(flag.range->least), ";",
                        std::lround(flag.range->most), "\n");
  }
  if (const auto* converter = std::get_if<Flag::Converter>(&flag.variable)) {
    return absl::StrCat(option.name, ";enum;", values, ";", absl::StrJoin(converter->choices, ";"),
                        "\n");
  }
  return absl::StrCat(option.name, ";bool;", values, "\n");
}

}  // namespace

std::vector<Flag> OptionFlags(ServerOptions& options) {
  std::vector<Flag> flags;
  for (const Option& option : kOptions) {
    absl::StrAppend(&flags.emplace_back(option.bind(options)).name, ",--", option.name);
  }
  return flags;
}

std::string FormatOptions(ServerOptions options) {
  std::string lines;
  for (const Option& option : kOptions) lines += OptionLine(option, options);
  return lines;
}

absl::StatusOr<std::string> FormatOption(ServerOptions options, absl::string_view name) {
  WAGGLE_ASSIGN_OR_RETURN(const Option option, FindOption(name));
  return OptionLine(option, options);
}

absl::Status SetOption(ServerOptions& options, absl::string_view name, absl::string_view value) {
  WAGGLE_ASSIGN_OR_RETURN(const Option option, FindOption(name));
  const absl::Status status = SetFlag(option.bind(options), value);
  return status.ok() ? status : WithContext(option.name, status);
}

}  // namespace waggle
