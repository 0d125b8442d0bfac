#include "engine/table_memory.h"

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace waggle {

absl::StatusOr<TableMemory> TableMemory::Allocate(int mib) {
  size_t space = BytesIn(mib) + kCacheLineBytes;
  TableMemory memory;
  // Zeroed pages that the system hands over on first use keep start-up fast. Huge pages would not
  // do: in a virtual machine, the first touch of one can take longer than a move may.
  if (mib > 0) memory.allocation_.reset(std::calloc(space, 1));
  if (memory.allocation_ == nullptr) {
    return absl::ResourceExhaustedError(absl::StrCat("cannot allocate a table of ", mib, " MiB"));
  }
  memory.start_ = memory.allocation_.get();
  std::align(kCacheLineBytes, BytesIn(mib), memory.start_, space);
  memory.mib_ = mib;
  return memory;
}

}  // namespace waggle
