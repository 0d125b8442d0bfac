#include "uhp/cli/flag.h"

#include <cmath>
#include <type_traits>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/quote.h"

namespace waggle {
namespace {

using Range = std::optional<Flag::Range>;

absl::Status Expected(absl::string_view what, absl::string_view text) {
  return absl::InvalidArgumentError(absl::StrCat("expected ", what, ", not ", Quote(text)));
}

template <typename Number>
absl::Status Read(absl::string_view text, Range range, Number* number) {
  return ReadNumber(text, range, *number);
}

template <typename Number>
absl::Status Read(absl::string_view text, Range range, std::optional<Number>* variable) {
  Number number{};
  absl::Status status = ReadNumber(text, range, number);
  if (status.ok()) *variable = number;
  return status;
}

absl::Status Read(absl::string_view text, Range /*range*/, bool* variable) {
  return absl::SimpleAtob(text, variable) ? absl::OkStatus() : Expected("True or False", text);
}

absl::Status Read(absl::string_view text, Range /*range*/, std::string* variable) {
  *variable = std::string(text);
  return absl::OkStatus();
}

absl::Status Read(absl::string_view text, Range /*range*/, std::vector<std::string>* variable) {
  variable->emplace_back(text);
  return absl::OkStatus();
}

absl::Status Read(absl::string_view text, Range /*range*/, const Flag::Converter& converter) {
  if (converter.choices.empty()) return converter.read(text);
  for (const std::string& choice : converter.choices) {
    if (absl::EqualsIgnoreCase(text, choice)) return converter.read(choice);
  }
  return Expected(absl::StrJoin(converter.choices, " or "), text);
}

template <typename Value>
std::string Format(const Value* value) {
  return absl::StrCat(*value);
}

template <typename Number>
std::string Format(const std::optional<Number>* number) {
  return number->has_value() ? absl::StrCat(**number) : "";
}

std::string Format(const bool* value) { return *value ? "True" : "False"; }
std::string Format(const std::vector<std::string>* values) { return absl::StrJoin(*values, " "); }
std::string Format(const Flag::Converter& converter) {
  return converter.write ? converter.write() : "";
}

}  // namespace

absl::Status SetFlag(const Flag& flag, absl::string_view text) {
  return std::visit([&](const auto& variable) { return Read(text, flag.range, variable); },
                    flag.variable);
}

std::string FormatFlagValue(const Flag& flag) {
  return std::visit([](const auto& variable) { return Format(variable); }, flag.variable);
}

std::string FormatRange(Flag::Range range) {
  if (std::isinf(range.most)) return absl::StrFormat("%.15g up", range.least);
  return absl::StrFormat("%.15g to %.15g", range.least, range.most);
}

template <typename Number>
absl::Status ReadNumber(absl::string_view text, Range range, Number& number) {
  Number read{};
  bool is_number = false;
  if constexpr (std::is_integral_v<Number>) {
    is_number = absl::SimpleAtoi(text, &read);
  } else {
    is_number = absl::SimpleAtod(text, &read) && std::isfinite(read);
  }
  const auto value = static_cast<double>(read);
  if (!is_number || (range && (value < range->least || value > range->most))) {
    return Expected(absl::StrCat(std::is_integral_v<Number> ? "a whole number" : "a number",
                                 range ? " from " + FormatRange(*range) : ""),
                    text);
  }
  number = read;
  return absl::OkStatus();
}

template absl::Status ReadNumber(absl::string_view, Range, int&);
template absl::Status ReadNumber(absl::string_view, Range, uint64_t&);
template absl::Status ReadNumber(absl::string_view, Range, double&);

}  // namespace waggle
