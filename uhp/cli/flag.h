// A variable that users set by name, and its conversion to and from text.

#ifndef WAGGLE_UHP_CLI_FLAG_H_
#define WAGGLE_UHP_CLI_FLAG_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace waggle {

struct Flag {
  // Stands in for a variable of any other type.
  struct Converter {
    std::function<absl::Status(absl::string_view)> read;
    std::function<std::string()> write = nullptr;  // If it has a value to show.
    // If there are any, `read` is given nothing else.
    std::vector<std::string> choices = {};
  };
  // A bool is a switch, and a vector may be given several times. The value that a variable has
  // before parsing is the default, which the help shows.
  using Variable = std::variant<bool*, int*, uint64_t*, double*, std::string*, std::optional<int>*,
                                std::optional<uint64_t>*, std::vector<std::string>*, Converter>;
  struct Range {
    double least;
    double most;
  };

  // "--depth", "--hash,--table" for two names, or "FILE" for a positional argument.
  std::string name;
  Variable variable;
  std::string help;
  std::optional<Range> range = std::nullopt;  // For a number.
  bool required = false;
};

// Leaves the variable alone if `text` does not suit it. The error does not name the flag.
absl::Status SetFlag(const Flag& flag, absl::string_view text);

// Empty if there is no value.
std::string FormatFlagValue(const Flag& flag);

// Such as "1 to 20".
std::string FormatRange(Flag::Range range);

// Reads a finite decimal number. `Number` is int, uint64_t or double.
template <typename Number>
absl::Status ReadNumber(absl::string_view text, std::optional<Flag::Range> range, Number& number);

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_FLAG_H_
