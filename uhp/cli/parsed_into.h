// A flag whose value has a parser of its own.

#ifndef WAGGLE_UHP_CLI_PARSED_INTO_H_
#define WAGGLE_UHP_CLI_PARSED_INTO_H_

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

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_PARSED_INTO_H_
