// The transposition table, which threads share without locks.

#ifndef WAGGLE_SEARCH_TABLE_H_
#define WAGGLE_SEARCH_TABLE_H_

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "absl/status/status.h"
#include "engine/key.h"
#include "engine/move.h"
#include "engine/position.h"
#include "engine/table_memory.h"
#include "search/score.h"

namespace waggle {

// What a stored score says of the true one.
enum class Bound : uint8_t { kNone, kAtMost, kAtLeast, kExact };

// A move by its cells, so that it still applies where like pieces have changed places.
class StoredMove {
 public:
  static constexpr int kBits = 27;

  constexpr StoredMove() = default;
  StoredMove(const Position& position, Move move);
  constexpr explicit StoredMove(uint32_t bits) : bits_(bits) {}

  uint32_t bits() const { return bits_; }
  // Passes are not stored, since they leave nothing to choose.
  bool empty() const { return bits_ == 0; }
  // A pass if empty. May be illegal, if two positions' keys collided.
  Move In(const Position& position) const;

 private:
  uint32_t bits_ = 0;
};

struct TableEntry {
  StoredMove move;
  Score score;  // A forced result counts its plies from the entry's own position.
  Score static_score;
  int depth = 0;
  Bound bound = Bound::kNone;

  // Whether the true score is known to be at least `beta` or at most `alpha`, or known exactly.
  bool Settles(Score alpha, Score beta) const {
    return bound == Bound::kExact || (bound == Bound::kAtLeast && score >= beta) ||
           (bound == Bound::kAtMost && score <= alpha);
  }
};

class TranspositionTable {
 public:
  // 0 until the first Resize.
  int size_mib() const { return memory_.mib(); }
  // Empties the table, or fails and leaves it as it was.
  absl::Status Resize(int mib);

  void Clear();
  // Entries of earlier searches make way for those of this one. Only as much of the table is used
  // as the longest search since Clear calls for, which keeps a short one in the processor's cache.
  // When that part grows, its entries are lost.
  void StartSearch(uint64_t expected_nodes);

  std::optional<TableEntry> Find(Key key) const;
  void Store(Key key, TableEntry entry);

 private:
  // `check` is the key mixed with `data`, so a slot torn between two writers matches no key.
  struct Slot {
    std::atomic<uint64_t> check;
    std::atomic<uint64_t> data;
  };
  using Bucket = std::array<Slot, kCacheLineBytes / sizeof(Slot)>;

  std::span<Bucket> buckets() const { return memory_.entries<Bucket>(); }
  void AdvanceAge();
  Bucket& BucketOf(Key key) const {
    constexpr unsigned kHalfWord = 32;
    return buckets()[(uint64_t{static_cast<uint32_t>(Bits(key))} * bucket_count_) >> kHalfWord];
  }

  TableMemory memory_;
  size_t bucket_count_ = 0;  // In use.
  int age_ = 0;
  int first_valid_age_ = 1;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_TABLE_H_
