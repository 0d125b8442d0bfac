#include "uhp/train/tuning_flags.h"

#include <memory>
#include <string>

#include "absl/strings/str_split.h"
#include "engine/status_macros.h"
#include "search/parameters.h"
#include "uhp/train/network_file.h"

namespace waggle {
namespace {

constexpr bool kIsTuningBuild = WAGGLE_TUNING != 0;

Flag NetworkFlag(SearchOptions& options) {
  const auto read = [&options, loaded = std::make_shared<std::shared_ptr<const Network>>()](
                        absl::string_view path) -> absl::Status {
    WAGGLE_ASSIGN_OR_RETURN(*loaded, ReadNetworkFile(std::string(path)));
    options.network = loaded->get();
    return absl::OkStatus();
  };
  return {"--network", Flag::Converter{read}, "A network to use instead of the embedded one"};
}

Flag ParametersFlag(SearchOptions& options) {
  const auto read = [&options, parameters = std::make_shared<SearchParameters>()](
                        absl::string_view assignments) -> absl::Status {
    options.parameters = parameters.get();
    for (const absl::string_view assignment : absl::StrSplit(assignments, ',', absl::SkipEmpty())) {
      WAGGLE_RETURN_IF_ERROR(parameters->Set(assignment));
    }
    return absl::OkStatus();
  };
  return {"--parameters", Flag::Converter{read}, "NAME=VALUE,... from search/parameters.h"};
}

}  // namespace

std::vector<Flag> WithTuningFlags(std::vector<Flag> flags, SearchOptions& options) {
  if (kIsTuningBuild) {
    flags.insert(flags.end(), {NetworkFlag(options), ParametersFlag(options)});
  }
  return flags;
}

}  // namespace waggle
