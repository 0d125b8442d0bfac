// Each command of the protocol and its errors, served without a process or a second thread.

#include "uhp/server/server.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "tests/uhp/server_testing.h"
#include "uhp/version.h"

namespace waggle {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using Lines = std::vector<std::string>;

// The replies to `input`, without the greeting.
Lines Replies(absl::string_view input) {
  Interrupt interrupt;
  Inbox inbox(interrupt);
  inbox.Feed(input);
  inbox.EndInput();
  std::ostringstream output;
  EXPECT_EQ(Serve(inbox, output), absl::OkStatus());
  Lines replies = SplitReplies(output.str());
  replies.erase(replies.begin());
  return replies;
}

// The same, after a `newgame` whose reply is left out.
Lines RepliesIn(absl::string_view game, absl::string_view input) {
  Lines replies = Replies(absl::StrCat("newgame ", game, "\n", input));
  EXPECT_THAT(replies.at(0), StartsWith("Base"));
  replies.erase(replies.begin());
  return replies;
}

std::string ReplyIn(absl::string_view game, absl::string_view input) {
  const Lines replies = RepliesIn(game, input);
  return replies.empty() ? "no reply" : replies.back();
}

testing::Matcher<std::string> IsError(const std::string& cause) {
  return AllOf(StartsWith("err "), HasSubstr(cause));
}

TEST(ServerTest, InfoNamesEveryCapability) {
  EXPECT_THAT(Replies("info"),
              ElementsAre(absl::StrCat("id ", NameAndVersion(),
                                       "\nMosquito;Ladybug;Pillbug;Magnet;Swapper;Bishop;Knight;"
                                       "Sleeper;Guard;Digger;Pusher;Echo;QueenFirst;Clock")));
}

TEST(ServerTest, StartsWithoutAGame) {
  const Lines replies =
      Replies("play wA1\npass\nvalidmoves\nbestmove\nundo\nperft 1\npv\neval\nshow");
  EXPECT_EQ(replies.size(), 9);
  EXPECT_THAT(replies, Each(IsError("newgame")));
}

TEST(ServerTest, PlaysAndUndoes) {
  EXPECT_THAT(Replies("newgame\nvalidmoves\nplay wA1\nplay bG1 wA1-\nplay wQ -wA1\nundo\nundo 2"),
              ElementsAre("Base;NotStarted;White[1]", "wS1;wB1;wG1;wA1",
                          "Base;InProgress;Black[1];wA1", "Base;InProgress;White[2];wA1;bG1 wA1-",
                          "Base;InProgress;Black[2];wA1;bG1 wA1-;wQ -wA1",
                          "Base;InProgress;White[2];wA1;bG1 wA1-", "Base;NotStarted;White[1]"));
}

TEST(ServerTest, ReadsUntidyInputLikeCleanInput) {
  EXPECT_THAT(
      Replies("\xEF\xBB\xBF NewGame\tbase+pl;;black[7];WA1;\r\n\r\n \t\n"
              "PLAY  bp1 \t wa1- ;\r\nUndo;"),
      ElementsAre("Base+LP;InProgress;Black[1];wA1", "Base+LP;InProgress;White[2];wA1;bP wA1-",
                  "Base+LP;InProgress;Black[1];wA1"));
}

TEST(ServerTest, IllegalMoveGetsItsRule) {
  EXPECT_EQ(ReplyIn(kRowGame, "play wA1 bQ-"), "invalidmove moving wA1 would split the hive");
  EXPECT_THAT(RepliesIn(kRowGame, "pass\nplay pass\nplay nonsense"),
              Each(StartsWith("invalidmove ")));
}

TEST(ServerTest, FailedCommandNamesItsCauseAndChangesNothing) {
  const std::vector<std::pair<std::string, std::string>> failures = {
      {"frobnicate", "no command \"frobnicate\""},
      {";", "no command"},
      {"\xFF\x01", "no command \"??\""},
      {"info now", "no arguments"},
      {"newgame Chess", "Chess"},
      {"newgame Base;InProgress;White[2];wA1;bQ wA1-", "move 2, \"bQ wA1-\""},
      {"play", "needs a move"},
      {"undo 5", "from 1 to 4"},
      {"undo 0", "from 1 to 4"},
      {"undo one", "\"one\""},
      {"bestmove soon", "no limit \"soon\""},
      {"perft -1", "from 0 to 20"},
      {"perft divide", "from 0 to 20"},
      {"options get", "options get NAME"},
      {"options set NumThreads", "options set NAME VALUE"},
      {"options get Colour", "no option \"Colour\""},
      {"options set NumThreads 0", "NumThreads: expected a whole number from 1 to"},
      {"options set Seed 2147483648", "from 0 to 2147483647"},
      {"options set MoveOverheadMs 1.5", "whole number"},
      {"options set RandomOpening maybe", "True or False"},
      {"options set SearchAlgorithm a\fok", "PVS or MTDf, not \"a ok\""},
      {"help frobnicate", "no command"},
      {"pv", "bestmove"},
      {std::string(kMaxLineBytes + 1, 'x'), "1 MiB"},
  };
  const Lines untouched = RepliesIn(kRowGame, "options\nundo");
  for (const auto& [command, cause] : failures) {
    EXPECT_THAT(RepliesIn(kRowGame, command + "\noptions\nundo"),
                ElementsAre(IsError(cause), untouched[0], untouched[1]));
  }
}

TEST(ServerTest, OnlyUndoGoesOnFromASurroundedQueen) {
  EXPECT_THAT(
      RepliesIn(kBlackToWin, "play bA2 /wQ\nplay wA2 -wG1\npass\nvalidmoves\nbestmove\nundo"),
      ElementsAre(StartsWith("Base;BlackWins;White[7];"), IsError("over"), IsError("over"),
                  IsError("over"), IsError("over"), StartsWith("Base;InProgress;Black[6];")));
}

TEST(ServerTest, PlayGoesOnFromARepetition) {
  const std::string game = kRowGame + kShuffle + kShuffle;
  const Lines replies = Replies("newgame " + game + "\nvalidmoves\nbestmove depth 2\nplay wG1 -wQ");
  ASSERT_THAT(replies, ElementsAre(StartsWith("Base;Draw;"), HasSubstr("wG1 -wQ"), testing::_,
                                   StartsWith("Base;InProgress;")));
  EXPECT_TRUE(IsStrictMove(game, replies[2]));
}

TEST(ServerTest, RefusesAGamePastTheLimit) {
  std::string game = kRowGame;
  for (int ply = 4; ply < kMaxGamePlies; ply += 4) game += kShuffle;
  EXPECT_THAT(RepliesIn(game, "play wG1 -wQ\nnewgame " + game + ";wG1 -wQ"),
              ElementsAre(IsError("20000 plies"), IsError("20000 plies")));
}

TEST(ServerTest, EveryKindOfLimitGivesALegalMove) {
  for (const char* limits :
       {"depth 0", "depth 3", "time 00:00:00", "time 0:0:0.01", "seconds 0", "seconds 0.01",
        "depthorseconds 2 100", "clock 0", "clock 0.2 0.01 movestogo 30", "nodes 0", "nodes 999",
        "time 1.00:00:00 depth 1", "infinite", ""}) {
    EXPECT_TRUE(IsStrictMove(kRowGame, ReplyIn(kRowGame, absl::StrCat("bestmove ", limits))))
        << limits;
  }
}

TEST(ServerTest, FindsAWinAndDoesNotPlayIt) {
  const Lines replies = RepliesIn(kBlackToWin, "bestmove depth 3\npv\nundo\npv");
  EXPECT_EQ(ParseGameString(kBlackToWin + ";" + replies.at(0))->state(), GameState::kBlackWins);
  EXPECT_THAT(replies, ElementsAre(replies[0], replies[0], StartsWith("Base;InProgress;White[6];"),
                                   IsError("bestmove")));
}

TEST(ServerTest, NewGameForgetsEarlierSearches) {
  const std::string search = "bestmove nodes 5000\npv\n";
  const Lines replies = RepliesIn(kRowGame, search + "newgame " + kRowGame + "\n" + search);
  EXPECT_EQ(replies.at(1), replies.at(4));
  EXPECT_TRUE(ParseGameString(kRowGame + ";" + absl::StrJoin(Fields(replies[1], '\n'), ";")).ok());
}

TEST(ServerTest, ProgressEndsWithTheBestLineScoredForTheMover) {
  const Lines lines = Fields(ReplyIn(kBlackToWin,
                                     "options set ReportIntermediateBestMoves True\n"
                                     "options set MultiPV 3\nbestmove depth 1"),
                             '\n');
  ASSERT_EQ(lines.size(), 4);
  EXPECT_THAT(Fields(lines[2], ';'), ElementsAre(lines[3], "1", "299.99", lines[3]));
  EXPECT_LE(std::stod(Fields(lines[0], ';').at(2)), std::stod(Fields(lines[1], ';').at(2)));
}

TEST(ServerTest, ListsAndSetsOptions) {
  EXPECT_THAT(Fields(Replies("options").at(0), '\n'),
              ElementsAre("NumThreads;int;1;1;1;256", "TableSizeMiB;int;64;64;1;1048576",
                          "BackgroundPondering;bool;False;False",
                          "ReportIntermediateBestMoves;bool;False;False",
                          StartsWith("SearchAlgorithm;enum;"), "MoveOverheadMs;int;10;10;0;10000",
                          StartsWith("MultiPV;int;1;1;1;"), "SkillLevel;int;20;20;1;20",
                          "RandomOpening;bool;False;False", "Seed;int;0;0;0;2147483647"));
  EXPECT_THAT(Replies("options SET moveoverheadms 25\noptions get MoveOverheadMs\n"
                      "options set RandomOpening true\noptions set SearchAlgorithm mtdf"),
              ElementsAre("MoveOverheadMs;int;25;10;0;10000", "MoveOverheadMs;int;25;10;0;10000",
                          "RandomOpening;bool;True;False",
                          AllOf(StartsWith("SearchAlgorithm;enum;MTDf;"), HasSubstr(";PVS;MTDf"))));
}

TEST(ServerTest, PerftCountsEachDepth) {
  Lines counts;
  for (const std::string& line : Fields(ReplyIn("Base+MLP", "perft 3"), '\n')) {
    const Lines columns = Fields(line, ' ');
    ASSERT_EQ(columns.size(), 4);
    counts.push_back(columns[0] + " " + columns[1]);
  }
  EXPECT_THAT(counts, ElementsAre("0 1", "1 7", "2 294", "3 6678"));
  EXPECT_EQ(ReplyIn("Base", "perft divide 2"), "wS1;24\nwB1;24\nwG1;24\nwA1;24\n96");
}

TEST(ServerTest, StopEndsOnlyWhatWasSentBeforeIt) {
  const Lines replies = RepliesIn(
      kRowGame, "stop\nbestmove depth 99\nperft 20\nperft divide 20\nstop\nperft divide 0");
  ASSERT_THAT(replies, ElementsAre(testing::_, testing::_, IsError("stopped"), "1"));
  EXPECT_TRUE(IsStrictMove(kRowGame, replies[0]));
}

TEST(ServerTest, NothingAfterExitIsAnsweredThoughStopStillCounts) {
  EXPECT_EQ(RepliesIn(kRowGame, "bestmove depth 99\nexit\ninfo\nstop").size(), 1);
}

TEST(ServerTest, EvaluatesAndShows) {
  const Lines words = Fields(ReplyIn(kBlackToWin, "eval"), ' ');
  ASSERT_THAT(words, ElementsAre("score", testing::_, "chance", testing::_));
  EXPECT_GT(std::stod(words[1]), 0);
  EXPECT_GT(std::stod(words[3]), 0.5);
  EXPECT_THAT(ReplyIn(kRowGame, "show"), AllOf(HasSubstr("wA1"), HasSubstr("bQ")));
}

TEST(ServerTest, EachCommandInTheHelpHasAnExampleThatIsUnderstood) {
  Lines lines = Fields(Replies("?").at(0), '\n');
  lines.pop_back();
  EXPECT_EQ(lines.size(), 15);
  for (const std::string& line : lines) {
    const std::string name = Fields(line, ' ').at(0);
    const std::string example = Fields(Replies("help " + name).at(0), '\n').back();
    ASSERT_THAT(example, StartsWith("Example: " + name));
    const std::string input = "bestmove depth 1\n" + example.substr(example.find(name));
    EXPECT_THAT(RepliesIn(kRowGame, input + "\nstop"),
                Each(testing::AnyOf(Not(StartsWith("err")), IsError("stopped"))));
  }
}

}  // namespace
}  // namespace waggle
