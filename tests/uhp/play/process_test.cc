// `waggle play` as a real process, with real clocks, signals and files.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "search/limits.h"
#include "tests/uhp/run_waggle.h"
#include "tests/uhp/scratch_folder.h"
#include "tests/uhp/server_testing.h"

namespace waggle {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

class PlayProcessTest : public testing::Test {
 protected:
  Launch InFolder(Launch launch) const {
    launch.directory = folder.path();
    return launch;
  }
  Launch PlayLaunch(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"play", "--hash", "1"});
    return InFolder(WaggleLaunch(arguments));
  }
  std::string Play(const std::vector<std::string>& arguments, absl::string_view input) const {
    const Finished finished = RunToEnd(PlayLaunch(arguments), input);
    EXPECT_EQ(finished.status, 0);
    return finished.output;
  }

  // These leave the input open, as a person at the prompt does.
  void Start(const std::vector<std::string>& arguments, absl::string_view input) {
    process = ChildProcess::Start(PlayLaunch(arguments)).value();
    while (!input.empty()) ASSERT_TRUE(process->Write(input, kPatience));
  }
  void Await(absl::string_view text) {
    const Instant start = Now();
    while (!absl::StrContains(output, text) && Since(start) < kPatience &&
           process->Read(output, kPatience)) {
    }
    EXPECT_THAT(output, HasSubstr(std::string(text)));
  }

  ScratchFolder folder;
  std::unique_ptr<ChildProcess> process;
  std::string output;
};

TEST_F(PlayProcessTest, StartsTheHouseGameAndLeavesNoFileBeforeAMove) {
  const std::string text = Play({}, "");
  EXPECT_THAT(text, HasSubstr("Base+ML+QueenFirst"));
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
  EXPECT_THAT(folder.Names(), IsEmpty());
}

TEST_F(PlayProcessTest, TheEngineRepliesAndWins) {
  EXPECT_THAT(Play({"--level", "1"}, "queen"), HasSubstr("Black places the"));
  EXPECT_THAT(Play({kBlackToWin, "--side", "white", "--level", "20"}, ""),
              HasSubstr("Black wins: White's Queen is surrounded."));
  EXPECT_THAT(folder.Read("waggle-game-2.pgn"), HasSubstr("[Result \"BlackWins\"]"));
}

TEST_F(PlayProcessTest, TheHintFindsAWin) {
  EXPECT_THAT(Play({kBlackToWin, "--level", "1"}, "hint\n1\n"), HasSubstr("Black wins"));
}

TEST_F(PlayProcessTest, ResumesTheUnfinishedGameInItsOwnFile) {
  Play({"--side", "both"}, "\xEF\xBB\xBFqueen\r\nant\r\n4\r\nquit\r\n");
  Play({"--side", "both"}, "spider\nresign\n");
  EXPECT_THAT(Play({"--resume"}, "wA1 -wQ\n"), HasSubstr("waggle play waggle-game-1.pgn"));
  EXPECT_THAT(folder.Read("waggle-game-1.pgn"), HasSubstr("3. wA1 -wQ"));
  EXPECT_THAT(folder.Names(), ElementsAre("waggle-game-1.pgn", "waggle-game-2.pgn"));
}

TEST_F(PlayProcessTest, WillNotResumeAGameType) {
  EXPECT_THAT(RunToEnd(InFolder(ShellLaunch("waggle play --resume Base"))).output,
              HasSubstr("for a saved game"));
}

TEST_F(PlayProcessTest, LeavesAloneAFileThatHoldsMoreThanTheGame) {
  Play({"--side", "both", "--save", "mine.pgn"}, "queen\n");
  const std::string both = folder.Read("mine.pgn") + folder.Read("mine.pgn");
  folder.Write("both.pgn", both);
  Play({"both.pgn"}, "bQ wQ-\n");
  EXPECT_EQ(folder.Read("both.pgn"), both);
  EXPECT_THAT(folder.Read("waggle-game-1.pgn"), HasSubstr("2. bQ wQ-"));
  EXPECT_EQ(RunToEnd(PlayLaunch({"--save", "both.pgn"})).status, 1);
  EXPECT_EQ(folder.Read("both.pgn"), both);
}

TEST_F(PlayProcessTest, APlayerWhoSitsAtThePromptLosesOnTime) {
  for (const char* flag : {"--tc", "--st"}) {
    output.clear();
    Start({kRowGame, flag, "0.1"}, "");
    Await("Black wins: White ran out of time.");
    EXPECT_EQ(process->Wait(kPatience), 0);
  }
  EXPECT_THAT(Play({"waggle-game-1.pgn", "--tc", "600"}, "undo\n"), HasSubstr("ran out of time"));
}

TEST_F(PlayProcessTest, CtrlCAtThePromptKeepsTheGame) {
  Start({"--side", "both"}, "queen\n");
  Await("Black, turn 1>");
  process->Interrupt();
  Await("Resume with: waggle play waggle-game-1.pgn");
  EXPECT_EQ(process->Wait(kPatience), 0);
  EXPECT_THAT(folder.Read("waggle-game-1.pgn"), HasSubstr("1. wQ"));
}

TEST_F(PlayProcessTest, CtrlCStopsTheEngineWithoutItsMove) {
  Start({"--level", "20", "--seconds", "1000", kRowGame}, "wQ \\wA1\n");
  Await("Waggle is thinking");
  process->Interrupt();
  EXPECT_EQ(process->Wait(kPatience), 0);
  EXPECT_THAT(folder.Read("waggle-game-1.pgn"), HasSubstr("5. wQ"));
  EXPECT_THAT(folder.Read("waggle-game-1.pgn"), Not(HasSubstr("6. ")));
}

#ifndef _WIN32
TEST_F(PlayProcessTest, AFullDiskKeepsTheLastSaveAndPrintsTheGame) {
  Play({"--side", "both"}, "queen\n");
  const std::string saved = folder.Read("waggle-game-1.pgn");
  const Finished finished =
      RunToEnd(InFolder(ShellLaunch(OnFullDisk("waggle play --resume"))), "bQ wQ-\n");
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.output,
              HasSubstr("waggle play 'Base+ML+QueenFirst;InProgress;White[2];wQ;bQ wQ-'"));
  EXPECT_EQ(folder.Read("waggle-game-1.pgn"), saved);
  EXPECT_THAT(folder.Names(), ElementsAre("waggle-game-1.pgn"));
}
#endif

}  // namespace
}  // namespace waggle
