#include "search/parameters.h"

#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace waggle {

absl::Status SearchParameters::Set(absl::string_view assignment) {
  const std::pair<absl::string_view, absl::string_view> sides =
      absl::StrSplit(assignment, absl::MaxSplits('=', 1));
  int number = 0;
  if (!absl::SimpleAtoi(sides.second, &number)) {
    return absl::InvalidArgumentError(absl::StrCat("expected name=number, not ", assignment));
  }
#define WAGGLE_NAME_PARAMETER(name, value) std::pair<absl::string_view, int*>(#name, &(name)),
  for (const auto& [name, variable] : {WAGGLE_SEARCH_PARAMETERS(WAGGLE_NAME_PARAMETER)}) {
    if (sides.first != name) continue;
    *variable = number;
    return absl::OkStatus();
  }
#undef WAGGLE_NAME_PARAMETER
  return absl::InvalidArgumentError(absl::StrCat("there is no search parameter ", sides.first));
}

}  // namespace waggle
