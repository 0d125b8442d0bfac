// `waggle match` and `waggle verify`, run against fake engines.

#include <atomic>
#include <string>
#include <utility>

#include "engine/game.h"
#include "gmock/gmock.h"
#include "tests/uhp/match/match_testing.h"
#include "uhp/match/openings.h"

namespace waggle {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class MatchTest : public FakeEngineTest {
 protected:
  // Engine 1 must forfeit both games, which takes a restart.
  void ExpectForfeits(absl::string_view arguments, absl::string_view ending,
                      absl::string_view detail) {
    EXPECT_THAT(Output(absl::StrCat("rm -f f.pgn; waggle match --games 2 --pgn f.pgn ", arguments,
                                    " fake_engine --engine '2: depth=1' && cat f.pgn")),
                AllOf(HasSubstr("Score  +0 =0 -2"), HasSubstr("NOT A STRENGTH FIGURE"),
                      ContainsRegex(absl::StrCat("\n", ending, " +2\n")),
                      HasSubstr(absl::StrCat("[Termination \"", ending, "\"]")),
                      HasSubstr(absl::StrCat("[TerminationDetail \"Fake 1 #1 ", detail))));
  }
};

TEST_F(MatchTest, AnIllegalMoveLoses) {
  ExpectForfeits("--depth 1 'fake_engine fault=illegal'", "illegal move", "played");
}

TEST_F(MatchTest, ACrashLoses) {
  ExpectForfeits("--depth 1 'fake_engine fault=crash'", "crash", "exited with status 3");
}

TEST_F(MatchTest, AHangLoses) {
  ExpectForfeits("--depth 1 --concurrency 2 --engine '1: timeout=2' 'fake_engine fault=hang'",
                 "hang", "did not answer within 2s");
}

TEST_F(MatchTest, AFloodLoses) {
  for (const char* flood : {"of-lines", "in-one-line", "of-oks"}) {
    ExpectForfeits(absl::StrCat("--depth 1 'fake_engine fault=flood-", flood, "'"),
                   "flood of output", "printed");
  }
}

TEST_F(MatchTest, GivingUpIsADisagreement) {
  ExpectForfeits("--depth 1 'fake_engine fault=gives-up'", "rules disagreement",
                 "called a live game Draw");
  ExpectForfeits("--depth 1 'fake_engine fault=refuses-moves'", "rules disagreement", "answered");
}

TEST_F(MatchTest, OversteppingTheTimeForAMoveLoses) {
  ExpectForfeits("--st 0.01 --timemargin 5 'fake_engine delay=50'", "time forfeit",
                 "did not move within 0.015 s");
  ExpectForfeits("--st 0.01 'fake_engine fault=hang'", "time forfeit", "did not move");
}

TEST_F(MatchTest, RunningDownTheClockLoses) {
  ExpectForfeits("--tc 0.1+0.001 --timemargin 0 'fake_engine delay=30'", "time forfeit",
                 "did not move");
}

TEST_F(MatchTest, LatenessWithinTheMarginIsOnlyReported) {
  EXPECT_THAT(
      Output(
          "waggle match --games 1 --max-moves 4 --st 0.001 --timemargin 60000 --json "
          "'fake_engine delay=20' 'fake_engine fault=claims-draw' > report.json; "
          "awk '/mean_move/ { print ($2 + 0 >= 0.02 ? \"late\" : \"early\"); exit }' report.json; "
          "cat report.json"),
      AllOf(HasSubstr("late\n"), HasSubstr("\"is_strength_figure\": true"),
            HasSubstr("\"move cap\": 1")));
}

TEST_F(MatchTest, AGameIsPlayedAgainIfTheRefereeWasSuspended) {
  Output(
      "waggle match --games 1 --max-moves 3 --st 0.2 'fake_engine fault=hang log=log' fake_engine "
      "--engine '1: st=0.5' & await 00:00:00.5 log; kill -STOP $!; sleep 1.7; kill -CONT $!; wait "
      "$!");
  EXPECT_EQ(Output("grep -c 00:00:00.5 log"), "2\n");
}

TEST_F(MatchTest, EachEngineGetsItsOwnOptionsLimitsAndSpelling) {
  Output(
      "waggle match --games 1 --max-moves 3 --tc 100+1 --option NumThreads=1 "
      "--engine '2: st=60.5 option.NumThreads=2' 'fake_engine log=1 capabilities=Clock' "
      "'fake_engine log=2 limits=seconds' 'fake_engine log=3 limits=time'");
  EXPECT_THAT(Output("cat 1"),
              AllOf(HasSubstr("options set NumThreads 1\n"), HasSubstr("bestmove clock 100 1\n")));
  EXPECT_THAT(Output("cat 2"),
              AllOf(HasSubstr("options set NumThreads 2\n"), HasSubstr("bestmove seconds 60.5\n")));
  EXPECT_THAT(Output("cat 3"), HasSubstr("bestmove time 00:00:04.75\n"));
}

TEST_F(MatchTest, RefusesBeforeTheFirstGame) {
  for (const auto& [arguments, cause] : {
           std::pair{"--depth 1 --game Base+MT fake_engine", "lack Magnet"},
           {"--depth 1 --game Base+M 'fake_engine capabilities=Mosquitoes'", "lack Mosquito"},
           {"--depth 1 --random-pieces E fake_engine", "lack Echo"},
           {"--nodes 5 'fake_engine limits=depth,time'", "cannot play Base at nodes=5"},
           {"--st 0.5 'fake_engine limits=depth'", "cannot play Base at st=0.5"},
           {"--depth 1 --option Speed=9 fake_engine", "did not accept the option Speed=9"},
           {"--depth 1 ./absent", "cannot run ./absent"},
           {"--depth 1 false", "exited with status 1; --stderr"},
           {"--depth 1 --max-moves 2 fake_engine", "leaves nothing to play"},
           {"--depth 1 --engine '2: tc=inf' fake_engine", "needs a limit"},
           {"--depth 1 --engine '3: st=1' fake_engine", "1 to 2"},
           {"--depth 1 --engine '1: speed=1' fake_engine", "speed=1"},
           {"fake_engine", "needs a limit"},
           {"--depth 1", "2 to 100 engine commands"},
       }) {
    EXPECT_THAT(Error(absl::StrCat("waggle match --pgn f.pgn ", arguments, " fake_engine")),
                HasSubstr(cause));
  }
  EXPECT_EQ(Output("ls"), "");
}

TEST_F(MatchTest, WarnsOfMoreThreadsThanCores) {
  const std::string match = "waggle match --games 1 --max-moves 3 --depth 1 fake_engine ";
  EXPECT_THAT(Output(match + "'fake_engine threads=9999'"), HasSubstr("9999 engine threads"));
  EXPECT_THAT(Output(match + "fake_engine"), Not(HasSubstr("warning")));
}

TEST_F(MatchTest, WarnsOfOpeningsTooShortToDiffer) {
  const std::string match =
      "waggle match --max-moves 1 --depth 1 --opening-plies 1 fake_engine fake_engine --games ";
  EXPECT_THAT(Output(match + "10"), HasSubstr("openings repeat within 10 games"));
  EXPECT_THAT(Output(match + "8"), Not(HasSubstr("openings repeat")));
}

TEST(OpeningsTest, DrawingEndsWhenItIsCancelled) {
  const std::atomic<bool> cancel = true;
  EXPECT_TRUE(absl::IsCancelled(Openings::Load({})->ForRound(0, cancel).status()));
}

TEST_F(MatchTest, RepetitionDrawsFromAFileOfOpenings) {
  EXPECT_THAT(
      Output(
          R"(printf '%s\r\n' 'Base;;;wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wQ \wS1;bQ bS1/;wQ -wS1;bQ bS1-' > o
                waggle match --games 2 --depth 1 --openings o --pgn f.pgn \
                    'fake_engine fault=shuffles' 'fake_engine fault=shuffles' && tail -n 5 f.pgn)"),
      AllOf(ContainsRegex("repetition +2\n"), HasSubstr("\n12. bQ bS1-\n")));
}

TEST_F(MatchTest, PairsShareSeededOpeningsAndPieces) {
  const auto openings = [this](int seed, int parity) {
    return Output(absl::StrCat(
        "rm -f f.pgn; waggle match --games 12 --max-moves 3 --depth 1 --random-pieces MLP --seed ",
        seed,
        " --pgn f.pgn fake_engine fake_engine > report && awk '/^.GameType/ { n++ } n % 2 == ",
        parity, " && /^[1-4]|^.GameType/' f.pgn"));
  };
  const std::string first_legs = openings(1, 1);
  EXPECT_EQ(openings(1, 0), first_legs);
  EXPECT_NE(openings(2, 1), first_legs);
  EXPECT_GT(std::stoi(Output("grep GameType f.pgn | sort -u | wc -l")), 1);
}

TEST_F(MatchTest, BalanceRejectsOpeningsThatAreDecided) {
  const auto games = [this](absl::string_view balance) {
    return Output(absl::StrCat("rm -f f.pgn; waggle match --games 4 --depth 1 --opening-plies 12 ",
                               "--max-moves 7 --pgn f.pgn fake_engine fake_engine ", balance,
                               " > report 2>&1 && games f.pgn"));
  };
  EXPECT_NE(games("--balance 40"), games(""));
}

TEST_F(MatchTest, PlaysARoundRobinOrAGauntlet) {
  const std::string match =
      "waggle match --games 2 --depth 1 --max-moves 3 --engine '1: name=Zoë' "
      "fake_engine 'fake_engine fault=illegal' fake_engine ";
  EXPECT_THAT(Output(match), AllOf(HasSubstr("Games  6 of 6"),
                                   ContainsRegex("1 Zoë +4 +3.0 .* \\. +.2 =0 -0 +.0 =2 -0\n")));
  EXPECT_THAT(Output(match + "--gauntlet"), HasSubstr("Games  4 of 4"));
}

TEST_F(MatchTest, AnSprtStopsByItselfAndStaysStopped) {
  const std::string match =
      "waggle match --sprt 0,100 --depth 1 --concurrency 2 --pgn f.pgn fake_engine "
      "'fake_engine fault=illegal' 2> log";
  const std::string report = Output(match);
  EXPECT_THAT(report, AllOf(HasSubstr("H1 accepted"), HasSubstr("Elo    above +")));
  EXPECT_EQ(Output(match), report);
}

// All that the runner starts holds its standard error open, so `cat` ends only once they have.
TEST_F(MatchTest, NoProcessOutlivesTheRunner) {
  Output("echo 'sleep 600 & exec fake_engine fault=hang log=log' > engine");
  const std::string match = "waggle match --stderr 'sh engine' 'sh engine' ";
  for (const std::string& run : {match + "--games 1 --st 0.01;",
                                 match + "--depth 7 & await 'depth 7' log; kill -INT $!; wait;",
                                 match + "--depth 9 & await 'depth 9' log; kill -KILL $!;"}) {
    EXPECT_THAT(Output("{ " + run + " } 2>&1 | cat; echo all ended"), HasSubstr("all ended"));
  }
}

using VerifyTest = FakeEngineTest;

TEST_F(VerifyTest, PassesTheSameRules) {
  EXPECT_THAT(Output("waggle verify --games 3 waggle"),
              AllOf(HasSubstr("agrees"), HasSubstr("Base+MLPTWIKZUDHE+QueenFirst")));
  EXPECT_THAT(Output("waggle verify --games 3 'fake_engine capabilities=Ladybug'"),
              HasSubstr("up to Base+L."));
}

TEST_F(VerifyTest, DoesNotBlameTheEngineForAFullDisk) {
  EXPECT_THAT(Error(OnFullDisk("waggle verify --games 0 fake_engine > report")),
              HasSubstr("waggle: cannot write"));
}

TEST_F(VerifyTest, ShowsAShortGameWithAMissingMove) {
  const std::string output = Error(
      "waggle verify --games 0 'fake_engine fault=never-climbs "
      "capabilities='");
  EXPECT_THAT(output, ContainsRegex("missing move .B1 "));
  // A Beetle and a queen are all that it takes.
  EXPECT_LE(ParseGameString(output.substr(0, output.find('\n'))).value().ply(), 6);
}

TEST_F(VerifyTest, ShowsOtherDifferences) {
  for (const auto& [fault, finding] : {std::pair{"may-pass", "extra move \"pass\""},
                                       {"claims-draw", "state as Draw, not InProgress"},
                                       {"refuses-moves", "invalidmove"},
                                       {"crash", "exited with status 3"}}) {
    EXPECT_THAT(Error(absl::StrCat("waggle verify --games 1 'fake_engine fault=", fault, "'")),
                HasSubstr(finding));
  }
}

}  // namespace
}  // namespace waggle
