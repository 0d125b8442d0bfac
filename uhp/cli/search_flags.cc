#include "uhp/cli/search_flags.h"

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/move.h"
#include "uhp/cli/converters.h"

namespace waggle {

Flag ThreadsFlag(int& threads) {
  return {"--threads", &threads, "Threads to work on", Flag::Range{1, kMaxThreads}};
}

Flag TableSizeFlag(SearchOptions& options) {
  return {"--hash", &options.table_mib, "Size of the transposition table in MiB",
          Flag::Range{1, kMaxTableMib}};
}

Flag AlgorithmFlag(SearchOptions& options) {
  return {"--algorithm", EnumConverter(options.algorithm, {"PVS", "MTDf"}), "Search algorithm"};
}

Flag MoveOverheadFlag(SearchOptions& options) {
  static constexpr Flag::Range kRange = {0, 10'000};
  const auto read = [&options](absl::string_view text) {
    int milliseconds = 0;
    absl::Status status = ReadNumber(text, kRange, milliseconds);
    if (status.ok()) options.move_overhead = absl::Milliseconds(milliseconds);
    return status;
  };
  const auto write = [&options] {
    return absl::StrCat(absl::ToInt64Milliseconds(options.move_overhead));
  };
  return {"--move-overhead", Flag::Converter{read, write},
          "Milliseconds kept back from each move for the reply to travel", kRange};
}

Flag MultiPvFlag(SearchOptions& options) {
  return {"--multipv", &options.multi_pv, "How many of the best moves get a line and a score",
          Flag::Range{1, kMaxMoves}};
}

Flag SkillLevelFlag(SearchOptions& options) {
  return {"--level", &options.skill_level, "Playing strength; the highest is full strength",
          Flag::Range{1, kMaxSkillLevel}};
}

Flag RandomOpeningFlag(SearchOptions& options) {
  return {"--random-opening", &options.random_opening, "Vary the first moves among good ones"};
}

Flag SeedFlag(SearchOptions& options) {
  // The protocol's integers have 32 bits.
  return {"--seed", &options.seed, "Seed for levels and random openings; 0 means a fresh one",
          Flag::Range{0, std::numeric_limits<int32_t>::max()}};
}

Flag InstructionSetFlag(InstructionSet& set) {
  std::vector<std::string> names;
  for (const InstructionSet supported : SupportedInstructionSets()) {
    names.emplace_back(InstructionSetName(supported));
  }
  return {"--instruction-set", EnumConverter(set, names), "Code to run; all give the same results"};
}

Flag ShardFlag(Shard& shard) {
  return {"--shard", ParsedInto(shard, ParseShard), "I/N: do only share I of N, counted from 1"};
}

Flag DepthFlag(SearchLimits& limits) {
  return {"--depth", &limits.depth, "Plies to search", Flag::Range{1, kMaxSearchDepth}};
}

Flag NodesFlag(SearchLimits& limits) {
  return {"--nodes", &limits.nodes, "Positions to search",
          Flag::Range{1, std::numeric_limits<double>::infinity()}};
}

Flag SecondsFlag(SearchLimits& limits) {
  const Flag::Range range = {0, absl::ToDoubleSeconds(kMaxSearchTime)};
  const auto read = [&limits, range](absl::string_view text) {
    double seconds = 0;
    absl::Status status = ReadNumber(text, range, seconds);
    if (status.ok()) limits.move_time = absl::Seconds(seconds);
    return status;
  };
  const auto write = [&limits] {
    return limits.move_time ? absl::StrCat(absl::ToDoubleSeconds(*limits.move_time)) : "";
  };
  return {"--seconds", Flag::Converter{read, write}, "Seconds to search", range};
}

Flag SecondsFlag(SearchLimits& limits, absl::Duration default_time) {
  Flag flag = SecondsFlag(limits);
  absl::StrAppend(&flag.help, " a position; ", absl::ToDoubleSeconds(default_time),
                  " if no limit is given");
  return flag;
}

}  // namespace waggle
