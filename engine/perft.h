// Perft: counting the move sequences of a given length, to check and time the move generator.

#ifndef WAGGLE_ENGINE_PERFT_H_
#define WAGGLE_ENGINE_PERFT_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "engine/instruction_set.h"
#include "engine/move.h"
#include "engine/position.h"
#include "engine/shard.h"

namespace waggle {

// Far beyond what any machine can count.
inline constexpr int kMaxPerftDepth = 20;
inline constexpr int kMaxPerftThreads = 1024;

struct PerftProgress {
  double fraction_done = 0;  // An estimate, from 0 to 1.
  uint64_t leaves = 0;       // So far.
};

struct PerftOptions {
  int threads = 1;
  // The size of a table that remembers the counts of positions; 0 for none.
  int table_mib = 0;
  // The counts of all the shards add up to the whole count, whatever their other options.
  Shard shard;
  InstructionSet instruction_set = BestInstructionSet();
  // Setting it ends the count early.
  const std::atomic<bool>* stop = nullptr;
  // Called on the calling thread, about once in each `progress_interval`.
  std::function<void(const PerftProgress&)> on_progress;
  absl::Duration progress_interval = absl::Seconds(1);
};

struct PerftResult {
  struct Branch {
    Move move;
    uint64_t leaves;
  };

  uint64_t leaves = 0;
  // The count divided by first move: each legal move in the generator's order; empty at depth 0.
  std::vector<Branch> branches;
  // If set, the counts are only of the part that was done.
  bool stopped = false;
};

// Fails if the depth or an option is out of range (InvalidArgument), if there is no memory for the
// table or the threads (ResourceExhausted), or if the count passes 64 bits (OutOfRange).
absl::StatusOr<PerftResult> Perft(const Position& position, int depth,
                                  const PerftOptions& options = {});

}  // namespace waggle

#endif  // WAGGLE_ENGINE_PERFT_H_
