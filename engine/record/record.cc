#include "engine/record/record.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"

namespace waggle {
namespace {

auto Named(absl::string_view name) {
  return [name](const Tags::Tag& tag) { return absl::EqualsIgnoreCase(tag.name, name); };
}

}  // namespace

absl::string_view Tags::Get(absl::string_view name) const {
  const auto tag = std::find_if(tags_.begin(), tags_.end(), Named(name));
  return tag == tags_.end() ? absl::string_view() : tag->value;
}

void Tags::Set(absl::string_view name, absl::string_view value) {
  const auto tag = std::find_if(tags_.begin(), tags_.end(), Named(name));
  if (tag == tags_.end()) {
    tags_.push_back({std::string(name), std::string(value)});
  } else {
    tag->value = std::string(value);
  }
}

void AppendComment(std::string& comment, absl::string_view text) {
  absl::StrAppend(&comment, comment.empty() ? "" : "\n", text);
}

bool IsUsualTag(absl::string_view name) {
  return std::ranges::any_of(
      kUsualTags, [name](absl::string_view usual) { return absl::EqualsIgnoreCase(name, usual); });
}

std::string FormatDateTag(absl::Time time, absl::TimeZone zone) {
  return absl::FormatTime("%Y.%m.%d", time, zone);
}

}  // namespace waggle
