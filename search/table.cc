#include "search/table.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstring>

#include "engine/status_macros.h"

namespace waggle {
namespace {

// The least part of the table that a search uses.
constexpr uint64_t kMinBucketCount = 1024;
// About a third of the nodes are stored, four to a bucket, and they should last for some moves.
constexpr uint64_t kNodesPerBucket = 4;
// BucketOf scales 32 bits of the key.
constexpr size_t kMaxBucketCount = size_t{1} << 32U;

constexpr int kCellBits = 12;
constexpr uint32_t kCellMask = (1U << kCellBits) - 1;
static_assert(kCellMask + 1 == kLargeBoard * kLargeBoard);

constexpr int kAgeBits = 12;
constexpr int kMaxAge = (1 << kAgeBits) - 1;
// In choosing what to replace, each search since an entry was stored counts as this many plies
// less.
constexpr int kPliesPerAge = 4;
// A new result replaces its position's old one unless that is deeper by more than this.
constexpr int kReplacementPlies = 3;

// A run of bits in a slot's data.
template <int kFirst, int kCount>
struct Field {
  static constexpr int kEnd = kFirst + kCount;
  static uint64_t Pack(auto value) {
    return (static_cast<uint64_t>(value) & ((uint64_t{1} << kCount) - 1)) << kFirst;
  }
  static int Unpack(uint64_t data) {
    return static_cast<int>((data >> kFirst) & ((uint64_t{1} << kCount) - 1));
  }
};
using ScoreField = Field<0, 16>;
using MoveField = Field<ScoreField::kEnd, StoredMove::kBits>;
using DepthField = Field<MoveField::kEnd, 7>;
using BoundField = Field<DepthField::kEnd, 2>;
using AgeField = Field<BoundField::kEnd, kAgeBits>;
static_assert(AgeField::kEnd == sizeof(uint64_t) * CHAR_BIT);

// The static score takes the place of the lowest bits of the check.
using StaticScoreField = Field<0, 16>;

// The high bits depend on all of `data`.
uint64_t CheckOf(Key key, uint64_t data) {
  return ((Bits(key) ^ data) >> StaticScoreField::kEnd ^ data) << StaticScoreField::kEnd;
}

bool Matches(uint64_t check, uint64_t data, Key key) {
  return (check ^ CheckOf(key, data)) >> StaticScoreField::kEnd == 0;
}

Score UnpackScore(int bits) { return Score(static_cast<int16_t>(bits)); }

}  // namespace

StoredMove::StoredMove(const Position& position, Move move) {
  if (move.is_pass()) return;
  const size_t source = move.verb() == Verb::kPlace
                            ? Index(move.piece())
                            : TorusIndex<kLargeBoard>(position.CellOf(move.piece()));
  bits_ =
      static_cast<uint32_t>((static_cast<size_t>(move.verb()) << kCellBits | source) << kCellBits |
                            TorusIndex<kLargeBoard>(move.cell()));
}

Move StoredMove::In(const Position& position) const {
  if (empty()) return Move::Pass();
  const auto verb = static_cast<Verb>(bits_ >> (2 * kCellBits));
  const uint32_t source = (bits_ >> kCellBits) & kCellMask;
  const Piece piece = verb == Verb::kPlace
                          ? static_cast<Piece>(source)
                          : position.TopAt(CellInWindow<kLargeBoard>(source, position.corner()));
  return {verb, piece, CellInWindow<kLargeBoard>(bits_ & kCellMask, position.corner())};
}

absl::Status TranspositionTable::Resize(int mib) {
  WAGGLE_ASSIGN_OR_RETURN(memory_, TableMemory::Allocate(mib));
  age_ = 0;
  Clear();
  return absl::OkStatus();
}

void TranspositionTable::Clear() {
  first_valid_age_ = age_ + 1;
  bucket_count_ = 0;
}

void TranspositionTable::StartSearch(uint64_t expected_nodes) {
  AdvanceAge();
  const uint64_t wanted =
      std::bit_ceil(std::max(expected_nodes / kNodesPerBucket, kMinBucketCount));
  bucket_count_ = std::max<uint64_t>(
      bucket_count_, std::min<uint64_t>({wanted, buckets().size(), kMaxBucketCount}));
}

void TranspositionTable::AdvanceAge() {
  // Starting afresh early, where there is nothing to lose, spares a game of up to half the ages.
  const bool is_empty = first_valid_age_ > age_;
  if (age_ < (is_empty ? kMaxAge / 2 : kMaxAge)) {
    ++age_;
    return;
  }
  // Fresh pages cost less of this move's time than wiping the old ones.
  if (!Resize(size_mib()).ok()) {
    std::memset(static_cast<void*>(buckets().data()), 0, buckets().size_bytes());
  }
  age_ = first_valid_age_ = 1;
}

std::optional<TableEntry> TranspositionTable::Find(Key key) const {
  for (const Slot& slot : BucketOf(key)) {
    const uint64_t check = slot.check.load(std::memory_order_relaxed);
    const uint64_t data = slot.data.load(std::memory_order_relaxed);
    if (!Matches(check, data, key) || AgeField::Unpack(data) < first_valid_age_) continue;
    return TableEntry{.move = StoredMove(static_cast<uint32_t>(MoveField::Unpack(data))),
                      .score = UnpackScore(ScoreField::Unpack(data)),
                      .static_score = UnpackScore(StaticScoreField::Unpack(check)),
                      .depth = DepthField::Unpack(data),
                      .bound = static_cast<Bound>(BoundField::Unpack(data))};
  }
  return std::nullopt;
}

void TranspositionTable::Store(Key key, TableEntry entry) {
  Bucket& bucket = BucketOf(key);
  Slot* victim = bucket.data();
  int least_worth = INT_MAX;
  for (Slot& slot : bucket) {
    const uint64_t data = slot.data.load(std::memory_order_relaxed);
    const int age = AgeField::Unpack(data);
    const bool is_valid = age >= first_valid_age_;
    if (is_valid && Matches(slot.check.load(std::memory_order_relaxed), data, key)) {
      if (age == age_ && entry.bound != Bound::kExact &&
          DepthField::Unpack(data) > entry.depth + kReplacementPlies) {
        return;
      }
      if (entry.move.empty())
        entry.move = StoredMove(static_cast<uint32_t>(MoveField::Unpack(data)));
      victim = &slot;
      break;
    }
    const int worth = is_valid ? DepthField::Unpack(data) + kPliesPerAge * age : -1;
    if (worth < least_worth) {
      least_worth = worth;
      victim = &slot;
    }
  }
  const uint64_t data = ScoreField::Pack(entry.score.points()) |
                        MoveField::Pack(entry.move.bits()) | DepthField::Pack(entry.depth) |
                        BoundField::Pack(entry.bound) | AgeField::Pack(age_);
  victim->data.store(data, std::memory_order_relaxed);
  victim->check.store(CheckOf(key, data) | StaticScoreField::Pack(entry.static_score.points()),
                      std::memory_order_relaxed);
}

}  // namespace waggle
