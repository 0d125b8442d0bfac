// Passing an error up to the caller, which Abseil has no public macros for.

#ifndef WAGGLE_ENGINE_STATUS_MACROS_H_
#define WAGGLE_ENGINE_STATUS_MACROS_H_

#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"

namespace waggle {

// Puts "`context`: " before an error's message.
inline absl::Status WithContext(absl::string_view context, const absl::Status& status) {
  return {status.code(), absl::StrCat(context, ": ", status.message())};
}

}  // namespace waggle

// NOLINTBEGIN(cppcoreguidelines-macro-usage, bugprone-macro-parentheses)

#define WAGGLE_RETURN_IF_ERROR(...) \
  if (absl::Status waggle_status = (__VA_ARGS__); !waggle_status.ok()) return waggle_status

// WAGGLE_ASSIGN_OR_RETURN(const Game game, ParseGameString(text)); it is several statements.
#define WAGGLE_ASSIGN_OR_RETURN(target, ...) \
  WAGGLE_ASSIGN_THROUGH(WAGGLE_JOIN(waggle_result_, __LINE__), target, __VA_ARGS__)

#define WAGGLE_ASSIGN_THROUGH(result, target, ...) \
  auto result = (__VA_ARGS__);                     \
  if (!result.ok()) return result.status();        \
  target = *std::move(result)
#define WAGGLE_JOIN(left, right) WAGGLE_JOIN_EXPANDED(left, right)
#define WAGGLE_JOIN_EXPANDED(left, right) left##right

// NOLINTEND(cppcoreguidelines-macro-usage, bugprone-macro-parentheses)

#endif  // WAGGLE_ENGINE_STATUS_MACROS_H_
