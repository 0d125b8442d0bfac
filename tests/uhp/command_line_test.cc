// The program as a shell sees it: flags, `waggle perft`, exit statuses and failing resources.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/instruction_set.h"
#include "tests/uhp/run_waggle.h"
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

TEST(ResourceTest, FullDiskIsAnError) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "no device stands for a full disk";
  for (const char* command : {"waggle", "waggle --help", "waggle perft --depth 1"}) {
    ExpectFailure(absl::StrCat(command, " >/dev/full"), 1, "No space left");
  }
}

TEST(ResourceTest, TableTooLargeIsAnErrorThatChangesNothing) {
  const std::string capped = "ulimit -v 1000000 && waggle ";
  if (RunToEnd(ShellLaunch(capped + "--version")).status != 0) {
    GTEST_SKIP() << "no memory cap here, or a sanitizer needs more than it";
  }
  ExpectFailure(capped + "--hash 4096", 1, "4096 MiB");
  ExpectFailure(capped + "perft --depth 5 --hash 4096", 1, "4096 MiB");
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
