#include "engine/shard.h"

#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/quote.h"

namespace waggle {

std::string FormatShard(Shard shard) { return absl::StrCat(shard.number, "/", shard.count); }

absl::StatusOr<Shard> ParseShard(absl::string_view text) {
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(text, absl::MaxSplits('/', 1));
  Shard shard;
  if (absl::SimpleAtoi(parts.first, &shard.number) &&
      absl::SimpleAtoi(parts.second, &shard.count) && shard.IsValid()) {
    return shard;
  }
  return absl::InvalidArgumentError(
      absl::StrCat(Quote(text), " is not a shard: write I/N with I from 1 to N, such as 2/8"));
}

}  // namespace waggle
