// Flags whose values are not plain numbers or text.

#ifndef WAGGLE_UHP_CLI_CONVERTERS_H_
#define WAGGLE_UHP_CLI_CONVERTERS_H_

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "engine/status_macros.h"
#include "uhp/cli/flag.h"

namespace waggle {

// `parse` takes the text and returns a StatusOr.
template <typename Variable, typename Parse>
Flag::Converter ParsedInto(Variable& variable, Parse parse) {
  return {[&variable, parse](absl::string_view text) -> absl::Status {
    WAGGLE_ASSIGN_OR_RETURN(variable, parse(text));
    return absl::OkStatus();
  }};
}

// `names` are those of the enum's values, from the first on.
template <typename Enum>
Flag::Converter EnumConverter(Enum& variable, const std::vector<std::string>& names) {
  return {.read =
              [&variable, names](absl::string_view name) {
                variable = static_cast<Enum>(std::ranges::find(names, name) - names.begin());
                return absl::OkStatus();
              },
          .write = [&variable, names] { return names[static_cast<size_t>(variable)]; },
          .choices = names};
}

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_CONVERTERS_H_
