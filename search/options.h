// Settings that last from one search to the next.

#ifndef WAGGLE_SEARCH_OPTIONS_H_
#define WAGGLE_SEARCH_OPTIONS_H_

#include <cstdint>

#include "absl/time/time.h"
#include "engine/instruction_set.h"

namespace waggle {

struct Network;
struct SearchParameters;

enum class SearchAlgorithm : uint8_t { kPvs, kMtdf };

inline constexpr int kMaxThreads = 256;
inline constexpr int kMaxSkillLevel = 20;

struct SearchOptions {
  int threads = 1;
  int table_mib = 64;
  SearchAlgorithm algorithm = SearchAlgorithm::kPvs;
  // Kept back from each move for the reply to travel; at most a tenth of the move's time.
  absl::Duration move_overhead = absl::Milliseconds(10);
  // How many of the best moves get a line and an exact score.
  int multi_pv = 1;
  int skill_level = kMaxSkillLevel;
  bool random_opening = false;
  // For the two above; 0 means a fresh one in each game.
  uint64_t seed = 0;
  // Off, nothing is pruned, reduced or extended, and the score is plain minimax's.
  bool selective = true;
  InstructionSet instruction_set = BestInstructionSet();
  // Null for the built-in ones. They must outlive the searcher.
  const SearchParameters* parameters = nullptr;
  const Network* network = nullptr;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_OPTIONS_H_
