// The flags that subcommands share. Each is bound to the variable that it is given.

#ifndef WAGGLE_UHP_CLI_SEARCH_FLAGS_H_
#define WAGGLE_UHP_CLI_SEARCH_FLAGS_H_

#include "absl/time/time.h"
#include "engine/instruction_set.h"
#include "engine/shard.h"
#include "search/limits.h"
#include "search/options.h"
#include "uhp/cli/flag.h"

namespace waggle {

inline constexpr int kMaxTableMib = 1 << 20;

Flag ThreadsFlag(int& threads);                  // --threads
Flag TableSizeFlag(SearchOptions& options);      // --hash
Flag AlgorithmFlag(SearchOptions& options);      // --algorithm
Flag MoveOverheadFlag(SearchOptions& options);   // --move-overhead
Flag MultiPvFlag(SearchOptions& options);        // --multipv
Flag SkillLevelFlag(SearchOptions& options);     // --level
Flag RandomOpeningFlag(SearchOptions& options);  // --random-opening
Flag SeedFlag(SearchOptions& options);           // --seed
Flag InstructionSetFlag(InstructionSet& set);    // --instruction-set
Flag ShardFlag(Shard& shard);                    // --shard

// Set `limits.start` afresh for each search.
Flag DepthFlag(SearchLimits& limits);    // --depth
Flag NodesFlag(SearchLimits& limits);    // --nodes
Flag SecondsFlag(SearchLimits& limits);  // --seconds
// The same, for a caller that takes `default_time` if no limit at all is given.
Flag SecondsFlag(SearchLimits& limits, absl::Duration default_time);

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_SEARCH_FLAGS_H_
