// Times Waggle's perft beside that of any other UHP engine.

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bench/compare.h"
#include "bench/tree_walk.h"
#include "engine/status_macros.h"
#include "uhp/bench/positions.h"
#include "uhp/cli/game_argument.h"
#include "uhp/cli/output.h"
#include "uhp/cli/search_flags.h"
#include "uhp/client/client.h"
#include "uhp/client/split_words.h"

namespace waggle {
namespace {

constexpr int kMaxDepth = 12;
constexpr double kMillion = 1e6;

struct Settings {
  std::string command;
  std::string positions;
  int depth = 4;
  int runs = 3;
  InstructionSet set = BestInstructionSet();
};

// Waggle's ways to walk a tree: counting the leaves, listing them, and making and undoing each.
constexpr size_t kWayCount = 3;
using Ratios = std::array<double, kWayCount>;

// Engines lay out the reply differently, but each has the count as a word of its last line.
absl::StatusOr<absl::Duration> TimePerft(Client& engine, const Game& game, int depth,
                                         uint64_t leaves) {
  WAGGLE_RETURN_IF_ERROR(Require(engine, "newgame " + FormatGameString(game)).status());
  WAGGLE_ASSIGN_OR_RETURN(const Reply reply, Require(engine, absl::StrCat("perft ", depth)));
  const std::vector<std::string> words =
      absl::StrSplit(absl::StrReplaceAll(reply.Answer(), {{",", ""}}), absl::ByAnyChar(" \t"));
  if (std::ranges::count(words, absl::StrCat(leaves)) == 0) {
    return absl::FailedPreconditionError(
        absl::StrCat("the count is ", leaves, ", but an engine says: ", reply.Answer()));
  }
  return reply.elapsed;
}

// Walks each depth in turn, as the protocol's perft does.
absl::Duration TimeWalk(const Settings& settings, Position& position, LeafWork work) {
  const Instant start = Now();
  for (int depth = 1; depth <= settings.depth; ++depth) {
    WalkTree(GeneratorFor(settings.set), position, depth, work);
  }
  return Since(start);
}

// The runs alternate, so that a slow spell of the machine meets both engines, and the best counts.
absl::StatusOr<Ratios> CompareOn(const Game& game, const Settings& settings, Client& waggle,
                                 Client& other) {
  Position position = game.position();
  const uint64_t leaves = GeneratorFor().count_leaves(position, settings.depth);
  absl::Duration theirs = absl::InfiniteDuration();
  std::array<absl::Duration, kWayCount> ours = {theirs, theirs, theirs};
  for (int run = 0; run < settings.runs; ++run) {
    WAGGLE_ASSIGN_OR_RETURN(const absl::Duration their_run,
                            TimePerft(other, game, settings.depth, leaves));
    WAGGLE_ASSIGN_OR_RETURN(const absl::Duration our_run,
                            TimePerft(waggle, game, settings.depth, leaves));
    theirs = std::min(theirs, their_run);
    ours = {std::min(ours[0], our_run),
            std::min(ours[1], TimeWalk(settings, position, LeafWork::kList)),
            std::min(ours[2], TimeWalk(settings, position, LeafWork::kMakeAndUndo))};
  }
  Ratios ratios{};
  for (size_t way = 0; way < kWayCount; ++way) ratios[way] = absl::FDivDuration(theirs, ours[way]);
  const auto speed = [&](absl::Duration time) {
    return static_cast<double>(leaves) / kMillion / absl::ToDoubleSeconds(time);
  };
  WAGGLE_RETURN_IF_ERROR(
      Print(absl::StrFormat("%14d %10.1f %10.1f %8.2f %8.2f %8.2f\n", leaves, speed(theirs),
                            speed(ours[0]), ratios[0], ratios[1], ratios[2])));
  return ratios;
}

absl::StatusOr<std::vector<Game>> ReadPositions(const std::string& file) {
  if (file.empty()) return StandardBenchGames();
  std::vector<Game> games;
  WAGGLE_RETURN_IF_ERROR(ForEachGame(file, [&](absl::StatusOr<GameRecord> record) {
    if (record.ok()) games.push_back(record->game);
    return record.status();
  }));
  return games;
}

std::string SummaryLine(absl::string_view name, const Ratios& ratios) {
  return absl::StrFormat("%36s %8.2f %8.2f %8.2f\n", name, ratios[0], ratios[1], ratios[2]);
}

absl::Status Compare(const Settings& settings) {
  WAGGLE_ASSIGN_OR_RETURN(const std::vector<Game> games, ReadPositions(settings.positions));
  WAGGLE_ASSIGN_OR_RETURN(const std::vector<std::string> words, SplitWords(settings.command));
  WAGGLE_ASSIGN_OR_RETURN(Client other, Greet(words));
  WAGGLE_ASSIGN_OR_RETURN(Client waggle, Greet({WAGGLE_PROGRAM, "--instruction-set",
                                                std::string(InstructionSetName(settings.set))}));
  WAGGLE_RETURN_IF_ERROR(Print(absl::StrFormat(
      "Millions of leaves a second; then Waggle's speed over the other's, when it counts the\n"
      "leaves, lists them, and makes and undoes each.\n%14s %10s %10s %8s %8s %8s\n",
      "leaves", "other", InstructionSetName(settings.set), "count", "list", "make")));
  Ratios mean = {1, 1, 1};
  Ratios least = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
  for (const Game& game : games) {
    WAGGLE_ASSIGN_OR_RETURN(const Ratios ratios, CompareOn(game, settings, waggle, other));
    for (size_t way = 0; way < kWayCount; ++way) {
      mean[way] *= std::pow(ratios[way], 1 / static_cast<double>(games.size()));
      least[way] = std::min(least[way], ratios[way]);
    }
  }
  return Print(SummaryLine("geometric mean", mean) + SummaryLine("least", least));
}

}  // namespace

Subcommand ComparePerftCommand() {
  auto settings = std::make_shared<Settings>();
  return {.name = "perft",
          .summary = "Time Waggle's perft beside another UHP engine's",
          .example = "waggle_compare perft 'nokamute --num-threads=1'",
          .flags = {OtherEngineFlag(settings->command),
                    {"--positions", &settings->positions,
                     "A game file, instead of the built-in positions"},
                    {"--depth", &settings->depth, "Plies", Flag::Range{1, kMaxDepth}},
                    RunsFlag(settings->runs),
                    InstructionSetFlag(settings->set)},
          .run = [settings] { return Compare(*settings); }};
}

}  // namespace waggle
