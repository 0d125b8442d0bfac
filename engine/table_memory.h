// The memory of a large hash table.

#ifndef WAGGLE_ENGINE_TABLE_MEMORY_H_
#define WAGGLE_ENGINE_TABLE_MEMORY_H_

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>

#include "absl/status/statusor.h"

namespace waggle {

inline constexpr size_t kCacheLineBytes = 64;

class TableMemory {
 public:
  // Zeroed, and starting at a cache line. Fails if there is not that much memory.
  static absl::StatusOr<TableMemory> Allocate(int mib);

  // 0 if it was not allocated.
  int mib() const { return mib_; }
  template <typename Entry>
  std::span<Entry> entries() const {
    return {static_cast<Entry*>(start_), BytesIn(mib_) / sizeof(Entry)};
  }

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  static size_t BytesIn(int mib) { return static_cast<size_t>(mib) << 20U; }

  std::unique_ptr<void, Free> allocation_;
  void* start_ = nullptr;
  int mib_ = 0;
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_TABLE_MEMORY_H_
