#include "engine/perft_table.h"

#include "engine/key.h"
#include "engine/status_macros.h"

namespace waggle {

PerftTable::Signature::Signature(const Position& position, int depth)
    : first(Bits(position.TableKey() ^ Scramble(static_cast<uint64_t>(depth)))) {
  for (const Piece piece : position.on_board()) {
    const Key key = PieceKey(piece, position.CellOf(piece), position.LevelOf(piece));
    second ^= Bits(Scramble(Bits(key)));
  }
}

absl::StatusOr<PerftTable> PerftTable::Create(int mib) {
  WAGGLE_ASSIGN_OR_RETURN(TableMemory memory, TableMemory::Allocate(mib));
  return PerftTable(std::move(memory));
}

std::optional<uint64_t> PerftTable::Find(Signature signature) const {
  const Entry& entry = EntryFor(signature);
  const uint64_t leaves = entry.leaves.load(std::memory_order_relaxed);
  if (entry.first.load(std::memory_order_relaxed) != (signature.first ^ leaves) ||
      entry.second.load(std::memory_order_relaxed) != (signature.second ^ leaves)) {
    return std::nullopt;
  }
  return leaves;
}

void PerftTable::Store(Signature signature, uint64_t leaves) {
  Entry& entry = EntryFor(signature);
  entry.first.store(signature.first ^ leaves, std::memory_order_relaxed);
  entry.second.store(signature.second ^ leaves, std::memory_order_relaxed);
  entry.leaves.store(leaves, std::memory_order_relaxed);
}

}  // namespace waggle
