#include "uhp/bench/bench_command.h"

#include <memory>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/status_macros.h"
#include "search/searcher.h"
#include "uhp/bench/positions.h"
#include "uhp/cli/output.h"
#include "uhp/cli/search_flags.h"
#include "uhp/train/tuning_flags.h"

namespace waggle {
namespace {

constexpr int kDefaultDepth = 7;

struct Settings {
  SearchOptions options;
  SearchLimits limits = {.depth = kDefaultDepth};
};

absl::Status RunBench(Settings& settings) {
  Searcher searcher;
  WAGGLE_RETURN_IF_ERROR(searcher.SetOptions(settings.options));
  uint64_t nodes = 0;
  absl::Duration elapsed;
  for (const std::vector<Game>& games : {StandardBenchGames(), AllPieceBenchGames()}) {
    for (const Game& game : games) {
      searcher.NewGame();
      settings.limits.start = Now();
      const SearchReport report = searcher.Search(game, settings.limits);
      nodes += report.nodes;
      elapsed += report.elapsed;
    }
  }
  return Print(absl::StrFormat("%d nodes %.0f nps %s\n", nodes,
                               static_cast<double>(nodes) / absl::ToDoubleSeconds(elapsed),
                               InstructionSetName(settings.options.instruction_set)));
}

}  // namespace

Subcommand BenchCommand() {
  auto settings = std::make_shared<Settings>();
  return {.name = "bench",
          .summary = "Search fixed positions, and print the node count and speed",
          .example = "waggle bench",
          .flags = WithTuningFlags({DepthFlag(settings->limits), AlgorithmFlag(settings->options),
                                    TableSizeFlag(settings->options),
                                    InstructionSetFlag(settings->options.instruction_set)},
                                   settings->options),
          .run = [settings] { return RunBench(*settings); }};
}

}  // namespace waggle
