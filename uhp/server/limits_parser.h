// Reads the limits that follow `bestmove`.

#ifndef WAGGLE_UHP_SERVER_LIMITS_PARSER_H_
#define WAGGLE_UHP_SERVER_LIMITS_PARSER_H_

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/limits.h"

namespace waggle {

// Reads any number of limits in any order, such as "depth 6 time 00:00:05".
absl::StatusOr<SearchLimits> ParseSearchLimits(absl::string_view text);

}  // namespace waggle

#endif  // WAGGLE_UHP_SERVER_LIMITS_PARSER_H_
