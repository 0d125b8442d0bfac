// One machine's share of a job that is split among several.

#ifndef WAGGLE_ENGINE_SHARD_H_
#define WAGGLE_ENGINE_SHARD_H_

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace waggle {

struct Shard {
  int number = 1;  // From 1 to `count`.
  int count = 1;

  bool IsValid() const { return 1 <= number && number <= count; }
  // Whether the job's item with that index, from 0, falls to this shard.
  bool Owns(uint64_t item) const {
    return item % static_cast<uint64_t>(count) == static_cast<uint64_t>(number - 1);
  }
  bool operator==(const Shard&) const = default;
};

// As "I/N".
std::string FormatShard(Shard shard);
absl::StatusOr<Shard> ParseShard(absl::string_view text);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_SHARD_H_
