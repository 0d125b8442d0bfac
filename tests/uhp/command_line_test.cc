// The program as a shell sees it: flags, `waggle perft`, exit statuses and failing resources.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/instruction_set.h"
#include "tests/uhp/run_waggle.h"
#include "tests/uhp/scratch_folder.h"
#include "tests/uhp/server_testing.h"
#include "uhp/client/client.h"
#include "uhp/version.h"

namespace waggle {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string OutputOf(absl::string_view script, absl::string_view input = "") {
  const Finished finished = RunToEnd(ShellLaunch(script), input);
  EXPECT_EQ(finished.status, 0) << script << ": " << finished.output;
  return finished.output;
}

void ExpectFailure(absl::string_view script, int status, const std::string& cause) {
  const Finished finished = RunToEnd(ShellLaunch(script));
  EXPECT_EQ(finished.status, status) << script;
  EXPECT_THAT(finished.output, HasSubstr(cause)) << script;
}

TEST(CommandLineTest, PrintsHelpAndVersion) {
  EXPECT_EQ(OutputOf("waggle --version"), absl::StrCat(NameAndVersion(), "\n"));
  EXPECT_THAT(OutputOf("waggle --help"), HasSubstr("perft"));
  EXPECT_THAT(OutputOf("waggle perft --help"), HasSubstr("--divide"));
}

TEST(CommandLineTest, EachOptionIsAFlag) {
  const std::string flags =
      "--threads 2 --hash=3 --ponder --report-progress --algorithm mtdf --move-overhead 4 "
      "--multipv 5 --SkillLevel 6 --random-opening --seed 010";
  std::string values;
  for (const std::string& line :
       Fields(SplitReplies(OutputOf("waggle " + flags, "options")).at(1), '\n')) {
    values += Fields(line, ';').at(2) + " ";
  }
  EXPECT_EQ(values, "2 3 True True MTDf 4 5 6 True 10 ");
}

TEST(CommandLineTest, NamesAWrongArgument) {
  ExpectFailure("waggle preft", 2, "no subcommand preft");
  ExpectFailure("waggle --thread 2", 2, "--thread");
  ExpectFailure("waggle --seed=-1", 2, "--seed: expected a whole number from 0");
  ExpectFailure("waggle --instruction-set mmx", 2, "expected baseline");
  ExpectFailure("waggle perft", 2, "--depth is required");
  ExpectFailure("waggle perft --depth 2 --shard 3/2", 2, "--shard");
  ExpectFailure("waggle perft --depth 2 'Base;;;wA1;wQ -wA1'", 1, "move 2");
}

TEST(PerftCommandTest, PrintsOnlyCountsOnStandardOutput) {
  EXPECT_EQ(OutputOf("waggle perft --depth 4 2>/dev/null"), "21600\n");
  EXPECT_EQ(OutputOf("waggle perft --depth 2 --divide 2>/dev/null"),
            "wS1;24\nwB1;24\nwG1;24\nwA1;24\n96\n");
  for (const InstructionSet set : SupportedInstructionSets()) {
    EXPECT_EQ(OutputOf(absl::StrCat("waggle perft Base+MLP --depth 5 --threads 2 --hash 1 ",
                                    "--instruction-set ", InstructionSetName(set), " 2>/dev/null")),
              "5427108\n");
  }
}

TEST(PerftCommandTest, ShardsAddUp) {
  EXPECT_EQ(OutputOf("for i in 1 2 3; do waggle perft --depth 5 --shard $i/3 2>/dev/null; done |"
                     "awk '$1 > 0 { shards++; sum += $1 } END { print shards, sum }'"),
            "3 516240\n");
}

TEST(PerftCommandTest, TakesAGameFile) {
  EXPECT_EQ(OutputOf("waggle perft --depth 1 --ply 1 - 2>/dev/null",
                     "[GameType \"Base+MLP\"]\n\n1. wA1\n2. bA1 wA1-\n"),
            "42\n");
}

TEST(ResourceTest, ClosedOutputEndsTheEngine) {
  Client shell = Client::Start(ShellLaunch("exec 3>&1; { waggle --report-progress; echo $? >&3; } |"
                                           "{ head -n 5 >/dev/null; exec <&-; echo closed; }"))
                     .value();
  ASSERT_TRUE(shell.Send("newgame " + kRowGame + "\n", kPatience).ok());
  EXPECT_EQ(shell.ReadLine(kPatience).value(), "closed");
  ASSERT_TRUE(shell.Send("bestmove depth 99\n", kPatience).ok());
  EXPECT_EQ(shell.ReadLine(kPatience).value(), "waggle: cannot write the output: Broken pipe");
  EXPECT_EQ(shell.ReadLine(kPatience).value(), "1");
}

// Each subcommand, in an order in which they write the files that later ones read.
constexpr std::array kQuickCommands = {
    "waggle",
    "waggle --help",
    "waggle play",
    "waggle analyze Base --depth 60",
    "waggle review 'Base;;;wA1' --depth 1",
    "waggle convert Base",
    "waggle perft --depth 1",
    "waggle match --games 2 --depth 1 --max-moves 4 --pgn match.pgn waggle waggle",
    "waggle merge match.pgn",
    "waggle verify --games 0 --game Base waggle",
    "waggle bench --depth 1",
    "waggle selfplay --games 1 --nodes 500 games.selfplay",
    "waggle train --epochs 1 --out new.network games.selfplay",
    "waggle tune --trials 1 --nodes 10",
};

std::string In(const ScratchFolder& folder, absl::string_view script) {
  return absl::StrCat("cd '", folder.path(), "' && ", script);
}

TEST(ResourceTest, FullDiskIsAnErrorInEachSubcommand) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "no device stands for a full disk";
  const ScratchFolder folder;
  for (const char* command : kQuickCommands) {
    ExpectFailure(In(folder, absl::StrCat(command, " >/dev/full")), 1, "No space left");
  }
}

TEST(ResourceTest, ClosedOutputIsAnErrorInEachSubcommand) {
  const ScratchFolder folder;
  // Descriptor 4 is a pipe whose reader has gone.
  const std::string pipe = "rm -f pipe && mkfifo pipe && exec 3<>pipe 4>pipe 3<&- && ";
  for (const char* command : kQuickCommands) {
    ExpectFailure(In(folder, absl::StrCat(pipe, command, " >&4")), 1, "Broken pipe");
  }
}

TEST(ResourceTest, FullDiskKeepsTheOldPageAndLeavesNoPartOfAFile) {
  const ScratchFolder folder;
  folder.Write("old.html", "<!doctype html>old");
  for (const char* command :
       {"waggle review 'Base;;;wA1' --depth 1 --html old.html",
        "waggle review 'Base;;;wA1' --depth 1 --html new.html", "waggle convert --split . Base"}) {
    ExpectFailure(In(folder, OnFullDisk(command)), 1, "File too large");
  }
  EXPECT_THAT(folder.Names(), ElementsAre("old.html"));
  EXPECT_EQ(folder.Read("old.html"), "<!doctype html>old");
}

class MemoryCapTest : public testing::Test {
 protected:
  void SetUp() override {
    if (RunToEnd(ShellLaunch(capped + "--version")).status != 0) {
      GTEST_SKIP() << "no memory cap here, or a sanitizer needs more than it";
    }
  }

  const ScratchFolder folder;
  const std::string capped = In(folder, "ulimit -v 1000000 && waggle ");
};

TEST_F(MemoryCapTest, TooManyThreadsAreNoCrash) {
  for (const char* command :
       {"analyze Base --depth 2", "perft --depth 5", "tune --trials 1 --nodes 10",
        "selfplay --games 1 --nodes 500 games.selfplay"}) {
    const Finished finished = RunToEnd(ShellLaunch(capped + command + " --threads 256"));
    EXPECT_THAT(finished.status, testing::AnyOf(0, 1)) << command << ": " << finished.output;
  }
}

TEST_F(MemoryCapTest, TableTooLargeIsAnErrorThatChangesNothing) {
  for (const char* command :
       {"uhp", "play", "analyze Base", "review 'Base;;;wA1'", "perft --depth 5", "bench"}) {
    ExpectFailure(capped + command + " --hash 4096", 1, "4096 MiB");
  }
  EXPECT_THAT(SplitReplies(OutputOf(capped,
                                    "newgame\noptions set TableSizeMiB 4096\n"
                                    "options get TableSizeMiB\nbestmove depth 2")),
              ElementsAre(testing::_, testing::_, AllOf(StartsWith("err "), HasSubstr("4096 MiB")),
                          StartsWith("TableSizeMiB;int;64;"), StartsWith("w")));
}

TEST(TerminalTest, CtrlCEndsASearchAndThenTheEngine) {
  const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_TRUE(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
  Client engine =
      Client::Start(ShellLaunch(absl::StrCat("exec waggle --report-progress <", ptsname(keyboard))))
          .value();
  ASSERT_TRUE(engine.Receive(kPatience).ok());
  const std::string typed = "newgame " + kRowGame + "\nbestmove\n";
  ASSERT_EQ(write(keyboard, typed.data(), typed.size()), typed.size());
  ASSERT_TRUE(engine.Receive(kPatience).ok());
  ASSERT_TRUE(engine.ReadLine(kPatience).ok());

  engine.process().Interrupt();
  EXPECT_TRUE(IsStrictMove(kRowGame, engine.Receive(kPatience).value().Answer()));
  engine.process().Interrupt();
  EXPECT_EQ(engine.process().Wait(kPatience), -SIGINT);
  close(keyboard);
}

}  // namespace
}  // namespace waggle
