// A table of the perft counts of positions, shared by threads without locks.

#ifndef WAGGLE_ENGINE_PERFT_TABLE_H_
#define WAGGLE_ENGINE_PERFT_TABLE_H_

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "absl/status/statusor.h"
#include "engine/position.h"
#include "engine/table_memory.h"

namespace waggle {

class PerftTable {
 public:
  // Names a position and a depth. A count must be exact, and among the billions of look-ups of a
  // long run one 64-bit key could match by chance, so there is a second.
  struct Signature {
    Signature(const Position& position, int depth);

    uint64_t first;
    uint64_t second = 0;
  };

  // `mib` must be positive. Fails if there is not that much memory.
  static absl::StatusOr<PerftTable> Create(int mib);

  std::optional<uint64_t> Find(Signature signature) const;
  void Store(Signature signature, uint64_t leaves);

 private:
  // The signature is mixed with the count, so that words from different stores do not match.
  struct Entry {
    std::atomic<uint64_t> first;
    std::atomic<uint64_t> second;
    std::atomic<uint64_t> leaves;
  };

  explicit PerftTable(TableMemory memory) : memory_(std::move(memory)) {}
  Entry& EntryFor(Signature signature) const {
    const std::span<Entry> entries = memory_.entries<Entry>();
    return entries[signature.first % entries.size()];
  }

  TableMemory memory_;
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_PERFT_TABLE_H_
