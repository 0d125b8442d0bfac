// Google Benchmark timings of each stage of the engine, for each instruction set and kind of game.

#include <benchmark/benchmark.h>

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bench/sample_games.h"
#include "bench/tree_walk.h"
#include "engine/movegen.h"
#include "engine/random.h"
#include "engine/survey.h"
#include "search/searcher.h"
#include "uhp/bench/positions.h"

namespace waggle {
namespace {

constexpr int kPerftDepth = 3;
constexpr uint64_t kSearchNodes = 50'000;
// Enough different positions that the processor cannot learn their branches by heart.
constexpr int kVariationsPerGame = 64;
constexpr int kVariationPlies = 2;
constexpr size_t kWideGameCount = 8;

struct Workload {
  InstructionSet set;
  std::vector<Game> games;
};

// Returns how many items it has done.
using PositionJob = std::function<uint64_t(const MoveGenerator&, Position&)>;

// The games' positions, each after a few random moves.
std::vector<Position> Variations(const std::vector<Game>& games) {
  Random random = SeededRandom(1);
  std::vector<Position> positions;
  for (const Game& game : games) {
    for (int i = 0; i < kVariationsPerGame; ++i) {
      Position position = game.position();
      for (int ply = 0; ply < kVariationPlies && !position.IsOver(); ++ply) {
        position.Make(RandomMove(position, random));
      }
      if (!position.IsOver()) positions.push_back(position);
    }
  }
  return positions;
}

void TimePositions(benchmark::State& state, const Workload& workload, const PositionJob& job) {
  std::vector<Position> positions = Variations(workload.games);
  const MoveGenerator& generator = GeneratorFor(workload.set);
  uint64_t items = 0;
  while (state.KeepRunningBatch(std::ssize(positions))) {
    for (Position& position : positions) items += job(generator, position);
  }
  state.SetItemsProcessed(static_cast<int64_t>(items));
}

void TimeSearch(benchmark::State& state, const Workload& workload) {
  Searcher searcher;
  if (!searcher.SetOptions({.instruction_set = workload.set}).ok()) {
    state.SkipWithError("cannot set up the search");
  }
  uint64_t nodes = 0;
  while (state.KeepRunningBatch(std::ssize(workload.games))) {
    for (const Game& game : workload.games) {
      searcher.NewGame();
      nodes += searcher.Search(game, {.nodes = kSearchNodes}).nodes;
    }
  }
  state.SetItemsProcessed(static_cast<int64_t>(nodes));
}

// The items are moves, or for a survey or an evaluation, positions.
std::vector<std::pair<std::string, PositionJob>> PositionJobs() {
  return {
      {"count", [](const auto& generator, auto& position) { return generator.count(position); }},
      {"list", [](const auto& generator,
                  auto& position) { return WalkTree(generator, position, 1, LeafWork::kList); }},
      {"list_make_undo",
       [](const auto& generator, auto& position) {
         return WalkTree(generator, position, 1, LeafWork::kMakeAndUndo);
       }},
      {"perft", [](const auto& generator,
                   auto& position) { return generator.count_leaves(position, kPerftDepth); }},
      {"survey",
       [](const auto& generator, auto& position) {
         Survey survey;
         generator.survey(position, survey);
         return 1;
       }},
  };
}

std::vector<Game> WideGames(KindSet kinds, int narrower_side) {
  Random random = SeededRandom(1);
  std::vector<Game> games(kWideGameCount);
  for (Game& game : games) game = WideGame({.kinds = kinds}, narrower_side, random);
  return games;
}

void Register(const std::string& games_name, const std::vector<Game>& games) {
  for (const InstructionSet set : SupportedInstructionSets()) {
    const Workload workload = {set, games};
    const std::string suffix = absl::StrCat("/", games_name, "/", InstructionSetName(set));
    for (const auto& [name, job] : PositionJobs()) {
      benchmark::RegisterBenchmark((name + suffix).c_str(), TimePositions, workload, job);
    }
    const PositionJob evaluate = [set](const MoveGenerator& /*generator*/, Position& position) {
      benchmark::DoNotOptimize(StaticScore(position, set));
      return 1;
    };
    benchmark::RegisterBenchmark(("evaluate" + suffix).c_str(), TimePositions, workload, evaluate);
    benchmark::RegisterBenchmark(("search" + suffix).c_str(), TimeSearch, workload);
  }
}

}  // namespace
}  // namespace waggle

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  waggle::Register("standard", waggle::StandardBenchGames());
  waggle::Register("all_pieces", waggle::AllPieceBenchGames());
  waggle::Register("wide", waggle::WideGames(waggle::kStandardKinds, waggle::kSmallBoard));
  waggle::Register("widest", waggle::WideGames(waggle::kAllKinds, waggle::kMediumBoard));
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
