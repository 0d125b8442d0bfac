// A checksum that is the same in every process and on every machine, which Abseil's hash is not.

#ifndef WAGGLE_SEARCH_TRAIN_CHECKSUM_H_
#define WAGGLE_SEARCH_TRAIN_CHECKSUM_H_

#include <cstdint>

#include "absl/strings/string_view.h"
#include "engine/key.h"

namespace waggle {

inline uint64_t Checksum(absl::string_view bytes) {
  uint64_t sum = 1;
  for (const char byte : bytes) sum = Bits(Scramble(sum + static_cast<uint8_t>(byte)));
  return sum;
}

}  // namespace waggle

#endif  // WAGGLE_SEARCH_TRAIN_CHECKSUM_H_
