// Clocks, the wording of limits, command lines, and what engines say about themselves.

#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "uhp/cli/game_clock.h"
#include "uhp/client/engine_info.h"
#include "uhp/client/split_words.h"
#include "uhp/match/dialect.h"

namespace waggle {
namespace {

using absl::Milliseconds;
using absl::Seconds;

TEST(GameClockTest, ReadsTimeControls) {
  EXPECT_EQ(FormatClock(ParseClock("10+0.1").value()), "10+0.1");
  EXPECT_EQ(FormatClock(ParseClock("40/1:30+2").value()), "40/90+2");
  EXPECT_EQ(FormatClock(ParseClock("0.05").value()), "0.05");
  for (const char* text :
       {"", "0", "0+1", "-1", "1+-1", "1+", "0/10", "nan", "inf", "1e30", "1s"}) {
    EXPECT_FALSE(ParseClock(text).ok()) << text;
  }
}

TEST(GameClockTest, AddsTheIncrementAndRefills) {
  GameClock clock({.clock = ParseClock("2/10+1").value()});
  EXPECT_TRUE(clock.Charge(Seconds(4)));
  EXPECT_EQ(FormatClock(clock.Limits().clock.value()), "1/7+1");
  EXPECT_TRUE(clock.Charge(Seconds(7)));
  EXPECT_EQ(FormatClock(clock.Limits().clock.value()), "2/11+1");
  EXPECT_FALSE(clock.Charge(Milliseconds(11'001)));
}

TEST(GameClockTest, TheMarginForgivesButIsNotBanked) {
  GameClock clock({.clock = ParseClock("1").value(), .move_time = Seconds(5)}, Milliseconds(100));
  EXPECT_TRUE(clock.Charge(Milliseconds(1100)));
  EXPECT_EQ(clock.Allowance(), Milliseconds(100));
  EXPECT_FALSE(clock.Charge(Milliseconds(101)));
  EXPECT_FALSE(GameClock({.move_time = Seconds(1)}).Charge(Milliseconds(1001)));
  EXPECT_TRUE(GameClock().Charge(absl::Hours(1000)));
}

TEST(DialectTest, WordsEachLimit) {
  const SearchLimits timed = {.move_time = Milliseconds(61'250)};
  EXPECT_EQ(BestMoveCommand(timed, {}), "bestmove time 00:01:01.25");
  EXPECT_EQ(BestMoveCommand(timed, {false, TimeSpelling::kSeconds}), "bestmove seconds 61.25");
  EXPECT_EQ(BestMoveCommand(timed, {false, TimeSpelling::kWholeSeconds}), "bestmove time 00:01:01");
  EXPECT_EQ(BestMoveCommand({.depth = 3, .nodes = 9}, {}), "bestmove nodes 9 depth 3");
  EXPECT_EQ(BestMoveCommand({.depth = 3, .move_time = Seconds(1)}, {}),
            "bestmove depthorseconds 3 1");
  const SearchLimits clocked = {.clock = ParseClock("10/20+0.4").value()};
  EXPECT_EQ(BestMoveCommand(clocked, {.has_clock = true}), "bestmove clock 20 0.4 movestogo 10");
  EXPECT_EQ(BestMoveCommand(clocked, {}), "bestmove time 00:00:02.3");
}

TEST(DialectTest, ABudgetIsNeverZero) {
  const SearchLimits spent = {.clock = PlayerClock()};
  EXPECT_EQ(BestMoveCommand(spent, {}), "bestmove time 00:00:00.001");
  EXPECT_EQ(BestMoveCommand(spent, {false, TimeSpelling::kSeconds}), "bestmove seconds 0.001");
  EXPECT_EQ(BestMoveCommand(spent, {false, TimeSpelling::kWholeSeconds}), "bestmove time 00:00:01");
}

TEST(SplitWordsTest, KnowsQuotesAndExpandsNothing) {
  EXPECT_EQ(SplitWords(R"( "my engine" a\ b '' x='1 "2"' C:\dir\e.exe $HOME;* )").value(),
            (std::vector<std::string>{"my engine", "a b", "", R"(x=1 "2")", R"(C:\dir\e.exe)",
                                      "$HOME;*"}));
  EXPECT_FALSE(SplitWords("engine 'open").ok());
  EXPECT_FALSE(SplitWords(" ").ok());
}

TEST(EngineInfoTest, MatchesWholeCapabilities) {
  const Greeting greeting =
      ParseGreeting({{"id X 1", "mosquito; Ladybugs;Magnet;Clocked"}}).value();
  EXPECT_EQ(greeting.id, "X 1");
  EXPECT_EQ(FormatGameType(greeting.FullestGameType()), "Base+MT");
  EXPECT_FALSE(greeting.Has("Clock"));
  EXPECT_FALSE(ParseGreeting({{"hello"}}).ok());
}

TEST(EngineInfoTest, CountsThreadsAndPondering) {
  const CoreUse mzinga = CoreUseOf(
      {{"MaxHelperThreads;enum;Auto;Auto;Auto;None;1", "PonderDuringIdle;enum;SingleThreaded;X"}},
      8);
  EXPECT_EQ(mzinga.threads, 4);
  EXPECT_TRUE(mzinga.ponders);
  const CoreUse nokamute =
      CoreUseOf({{"BackgroundPondering;bool;False;False", "NumThreads;int;6;8;1;8"}}, 8);
  EXPECT_EQ(nokamute.threads, 6);
  EXPECT_FALSE(nokamute.ponders);
  EXPECT_EQ(CoreUseOf({{"MaxHelperThreads;enum;2;Auto"}}, 8).threads, 3);
}

}  // namespace
}  // namespace waggle
