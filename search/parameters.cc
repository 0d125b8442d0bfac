#include "search/parameters.h"

#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"

namespace waggle {

absl::Status SearchParameters::Set(absl::string_view assignment) {
  const std::pair<absl::string_view, absl::string_view> sides =
      absl::StrSplit(assignment, absl::MaxSplits('=', 1));
  int number = 0;
  if (!absl::SimpleAtoi(sides.second, &number)) {
    return absl::InvalidArgumentError(absl::StrCat("expected name=number, not ", assignment));
  }
  for (const ParameterInfo& info : kParameterInfos) {
    if (sides.first != info.name) continue;
    this->*info.member = number;
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(absl::StrCat("there is no search parameter ", sides.first));
}

std::string SearchParameters::Format() const {
  return absl::StrJoin(kParameterInfos, ",", [this](std::string* text, const ParameterInfo& info) {
    absl::StrAppend(text, info.name, "=", this->*info.member);
  });
}

}  // namespace waggle
