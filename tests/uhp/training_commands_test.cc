// `waggle selfplay`, `train`, `tune` and `bench`, run as a user would.

#include <gtest/gtest.h>

#include <string>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/instruction_set.h"
#include "search/eval/network.h"
#include "tests/uhp/run_waggle.h"
#include "tests/uhp/scratch_folder.h"

namespace waggle {
namespace {

class TrainingCommandsTest : public testing::Test {
 protected:
  // Returns the output of a script that is expected to end with `status`.
  std::string Run(absl::string_view script, int status = 0) {
    const Finished run =
        RunToEnd(ShellLaunch(absl::StrCat("cd '", folder.path(), "' && ", script)));
    EXPECT_EQ(run.status, status) << run.output;
    return run.output;
  }

  ScratchFolder folder;
};

TEST_F(TrainingCommandsTest, SelfPlayResumesACutFileAndRefusesAnotherRun) {
  Run("waggle selfplay --games 2 --nodes 500 games");
  const std::string whole = folder.Read("games");
  folder.Write("games", whole.substr(0, whole.size() - 5));
  EXPECT_TRUE(
      absl::StrContains(Run("waggle selfplay --games 2 --nodes 500 games"), "Added 1 games"));
  EXPECT_TRUE(absl::StrContains(Run("waggle selfplay --games 3 --nodes 500 --seed 2 games", 1),
                                "another run"));
  EXPECT_EQ(folder.Read("games"), whole);

  folder.Write("notes", "mine");
  EXPECT_TRUE(absl::StrContains(Run("waggle selfplay notes", 1), "not a self-play file"));
  EXPECT_EQ(folder.Read("notes"), "mine");
}

TEST_F(TrainingCommandsTest, ShardsHoldTheGamesOfTheWholeRun) {
  const auto games = [&](const std::string& shard) {
    Run(absl::StrCat("rm -f games && waggle selfplay --games 2 --nodes 500 --shard ", shard,
                     " games"));
    const std::string file = folder.Read("games");
    return file.substr(file.find('\n') + 1);
  };
  const std::string first = games("1/2");
  EXPECT_EQ(first + games("2/2"), games("1/1"));
}

TEST_F(TrainingCommandsTest, TrainingWritesANetworkAndReplacesNone) {
  Run("waggle selfplay --games 2 --nodes 500 --threads 2 games");
  Run("waggle train --epochs 1 --out first games && waggle train --epochs 1 --from first --out "
      "second games");
  EXPECT_EQ(folder.Read("second").size(), sizeof(Network));
  EXPECT_TRUE(absl::StrContains(Run("waggle train --out first games", 1), "already exists"));
  EXPECT_EQ(Run("waggle train --out absent/first games", 1),
            "waggle: cannot write absent/first: its folder does not exist\n");
  EXPECT_TRUE(absl::StrContains(Run("waggle train --from games --out third games", 1),
                                "not a Waggle network"));
  EXPECT_EQ(folder.Names(), (std::set<std::string>{"first", "games", "second"}));
}

TEST_F(TrainingCommandsTest, TuningPrintsTheParameters) {
  EXPECT_TRUE(absl::StartsWith(Run("waggle tune --trials 2 --nodes 100 --threads 2"),
                               "2 aspiration_margin="));
}

TEST_F(TrainingCommandsTest, BenchCountsTheSameNodesOnEveryInstructionSet) {
  const auto nodes = [&](InstructionSet set) {
    return std::stoi(
        Run(absl::StrCat("waggle bench --depth 3 --instruction-set ", InstructionSetName(set))));
  };
  const int expected = nodes(InstructionSet::kBaseline);
  EXPECT_GT(expected, 1000);
  for (const InstructionSet set : SupportedInstructionSets()) EXPECT_EQ(nodes(set), expected);
}

}  // namespace
}  // namespace waggle
