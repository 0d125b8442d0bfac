// The real process, driven as its clients drive it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/random.h"
#include "tests/uhp/run_waggle.h"
#include "tests/uhp/server_testing.h"
#include "uhp/client/client.h"

namespace waggle {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// Long enough for the engine to act on what it was sent, unless the machine is very busy.
constexpr absl::Duration kPause = absl::Milliseconds(100);

class ProcessTest : public testing::Test {
 protected:
  void Start(const Launch& launch = WaggleLaunch()) {
    engine.emplace(Client::Start(launch).value());
    ASSERT_THAT(Receive(), StartsWith("id Waggle "));
  }
  void Send(const std::string& line) { ASSERT_TRUE(engine->Send(line + "\n", kPatience).ok()); }
  std::string Receive() { return absl::StrJoin(engine->Receive(kPatience).value().lines, "\n"); }
  std::string Ask(const std::string& line) {
    Send(line);
    return Receive();
  }
  // The last line of the reply.
  std::string ReceiveMove() { return Fields(Receive(), '\n').back(); }
  bool IsSilent() { return absl::IsDeadlineExceeded(engine->ReadLine(kPause).status()); }
  void ExpectCleanExit() {
    EXPECT_TRUE(absl::IsUnavailable(engine->ReadLine(kPatience).status()));
    EXPECT_EQ(engine->process().Wait(kPatience), 0);
  }

  std::optional<Client> engine;
};

TEST_F(ProcessTest, PlaysAGameAsMzingaViewerAsks) {
  Start(WaggleLaunch({"--ponder"}));
  std::string game = Ask("newgame Base+MLP");
  Random person = SeededRandom(1);
  // Pondering makes each run's game differ, and a search this shallow may never win it.
  constexpr int kMaxPlies = 200;
  for (int ply = 0; ply < kMaxPlies && !ParseGameString(game).value().position().IsOver(); ++ply) {
    const std::vector<std::string> moves = Fields(Ask("validmoves"), ';');
    const bool is_engines_turn = ply % kColorCount == 0;
    const std::string move =
        is_engines_turn ? Ask("bestmove depth 2") : moves[RandomBelow(person, moves.size())];
    ASSERT_THAT(moves, Contains(move));
    game = Ask(move == "pass" ? move : "play " + move);
    ASSERT_THAT(game, StartsWith("Base+MLP;"));
  }
  EXPECT_THAT(Ask("undo 2"), StartsWith("Base+MLP;"));
  Send("exit");
  ExpectCleanExit();
}

TEST_F(ProcessTest, CancelGetsTheMoveSoFarAndALateCancelDoesNothing) {
  Start(WaggleLaunch({"--report-progress"}));
  Ask("newgame " + kRowGame);
  Send("bestmove time 1.00:00:00");
  EXPECT_THAT(engine->ReadLine(kPatience).value(), HasSubstr(";1;"));
  engine->process().Interrupt();
  EXPECT_TRUE(IsStrictMove(kRowGame, ReceiveMove()));

  engine->process().Interrupt();
  EXPECT_TRUE(IsSilent());
  Ask("validmoves");
  EXPECT_THAT(Ask("bestmove depth 3"), HasSubstr(";3;"));
}

TEST_F(ProcessTest, UnlimitedSearchWaitsForStopEvenWhenItHasAWin) {
  Start();
  Ask("newgame " + kBlackToWin);
  Send("bestmove infinite\ninfo");
  EXPECT_TRUE(IsSilent());
  Send("stop");
  EXPECT_TRUE(IsStrictMove(kBlackToWin, Receive()));
  EXPECT_THAT(Receive(), StartsWith("id "));
  Send("stop");
  EXPECT_TRUE(IsSilent());
}

TEST_F(ProcessTest, InterruptEndsPerft) {
  Start(WaggleLaunch({"uhp", "--NumThreads=2"}));
  Ask("newgame");
  Send("perft 20");
  EXPECT_THAT(engine->ReadLine(kPatience).value(), StartsWith("0 "));
  engine->process().Interrupt();
  EXPECT_THAT(Receive(), Not(HasSubstr("err")));
  EXPECT_THAT(Ask("options get NumThreads"), StartsWith("NumThreads;int;2;1;"));
}

TEST_F(ProcessTest, QueuedSearchGetsItsWholeTime) {
  Start();
  Ask("newgame " + kRowGame);
  const Instant start = Now();
  Send("bestmove seconds 0.2\nbestmove seconds 0.2");
  Receive();
  Receive();
  EXPECT_GT(Since(start), absl::Seconds(0.25));
}

TEST_F(ProcessTest, ClosedInputEndsAnUnlimitedSearch) {
  Start(WaggleLaunch({"--ponder"}));
  Ask("newgame " + kRowGame);
  Send("bestmove");
  EXPECT_TRUE(IsSilent());
  engine->process().CloseInput();
  EXPECT_TRUE(IsStrictMove(kRowGame, Receive()));
  ExpectCleanExit();
}

// hivegame.com's client starts a process for each move, and closes its input at once.
std::vector<std::string> AskAsHydra(const std::string& game, const std::string& limits) {
  const Finished finished =
      RunToEnd(WaggleLaunch(), absl::StrCat("newgame ", game, "\nbestmove ", limits, "\n"));
  EXPECT_EQ(finished.status, 0);
  return SplitReplies(finished.output);
}

TEST_F(ProcessTest, HydraGetsTheMoveOfTheWholeSearch) {
  const std::string game = "Base+MLP;InProgress;;wS1;bP wS1-;wQ -wS1;bQ bP-";
  Start();
  const std::string echo = Ask("newgame " + game);
  EXPECT_THAT(AskAsHydra(game, "depth 4"),
              ElementsAre(StartsWith("id "), echo, Ask("bestmove depth 4")));
}

TEST_F(ProcessTest, HydraGetsNoMoveForAGameThatDidNotLoad) {
  EXPECT_THAT(AskAsHydra("Base;InProgress;;wQ", "depth 2"),
              ElementsAre(StartsWith("id "), StartsWith("err "), StartsWith("err ")));
}

// Set WAGGLE_SOAK_GAMES for a longer run, and --gtest_random_seed for other games.
class SoakTest : public ProcessTest {
 protected:
  void StartEngine() {
#ifdef __linux__
    engine.emplace(
        Client::Start(ShellLaunch("echo $$; exec waggle --threads 2 --ponder --hash 4")).value());
    status_file = "/proc/" + engine->ReadLine(kPatience).value() + "/status";
    ASSERT_THAT(Receive(), StartsWith("id Waggle "));
#else
    Start(WaggleLaunch({"--threads", "2", "--ponder", "--hash", "4"}));
#endif
  }

  // The most memory that the engine has held so far, or 0 where the system does not say.
  int PeakKib() const {
    std::ifstream status(status_file);
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    int kib = 0;
    status >> kib;
    return kib;
  }

  // Against random moves, so that most games end within the limit.
  void PlayGame() {
    constexpr int kMaxPlies = 60;
    Game game(RandomGameType(random));
    const Color engine_side = kColors[RandomBelow(random, kColorCount)];
    ASSERT_EQ(Ask("newgame " + FormatGameType(game.type())), FormatGameString(game));
    while (!game.position().IsOver() && game.ply() < kMaxPlies) {
      const Position& position = game.position();
      if (OneIn(16)) ChangeAnOption();
      if (OneIn(16)) Disturb();
      const std::string move = position.side_to_move() == engine_side
                                   ? Search()
                                   : FormatMove(position, RandomMove(position, random));
      ASSERT_EQ(game.Play(move), absl::OkStatus()) << FormatGameString(game) << " then " << move;
      ASSERT_EQ(Ask("play " + move), FormatGameString(game));
    }
    plies += game.ply();
    finished_games += game.position().IsOver() ? 1 : 0;
  }

  std::string Search() {
    const bool is_unlimited = OneIn(4);
    Send(is_unlimited ? "bestmove"
                      : Pick({"bestmove depth 2", "bestmove nodes 200", "bestmove seconds 0.0005",
                              "bestmove clock 0.005 0.0001"}));
    if (is_unlimited || OneIn(4)) Disturb();
    if (is_unlimited) Send("stop");
    return ReceiveMove();
  }

  void ChangeAnOption() {
    const std::string setting =
        Pick({"NumThreads 1", "NumThreads 2", "TableSizeMiB 1", "TableSizeMiB 4",
              "BackgroundPondering True", "BackgroundPondering False", "SearchAlgorithm PVS",
              "SearchAlgorithm MTDf", "ReportIntermediateBestMoves True",
              "ReportIntermediateBestMoves False", "MultiPV 1", "MultiPV 3", "SkillLevel 3",
              "SkillLevel 20", "RandomOpening True", "RandomOpening False"});
    EXPECT_THAT(Ask("options set " + setting), StartsWith(Fields(setting, ' ')[0] + ";"));
  }

  void Disturb() {
    constexpr size_t kLongestDelayMicroseconds = 500;
    std::this_thread::sleep_for(
        std::chrono::microseconds(RandomBelow(random, kLongestDelayMicroseconds)));
    if (OneIn(2)) {
      engine->process().Interrupt();
    } else {
      Send("stop");
    }
  }

  bool OneIn(size_t odds) { return RandomBelow(random, odds) == 0; }
  std::string Pick(const std::vector<std::string>& choices) {
    return choices[RandomBelow(random, choices.size())];
  }

  Random random = SeededRandom(GTEST_FLAG_GET(random_seed));
  std::string status_file;
  int plies = 0;
  int finished_games = 0;
};

TEST_F(SoakTest, EachCommandGetsOneReplyAndEachSearchALegalMove) {
  constexpr int kUsualGames = 6;
  const char* asked = std::getenv("WAGGLE_SOAK_GAMES");
  const int games = asked == nullptr ? kUsualGames : std::stoi(asked);
  constexpr int kGamesPerReading = 1000;
  // Memory settles during the first games, and may then vary by one table.
  constexpr int kSlackKib = 4096;
  std::optional<int> settled_kib;
  StartEngine();
  for (int game = 1; game <= games && !HasFailure(); ++game) {
    PlayGame();
    if (game % kGamesPerReading != 0) continue;
    const int kib = PeakKib();
    std::cout << game << " games, " << finished_games << " to their end, " << plies
              << " plies, at most " << kib << " KiB\n"
              << std::flush;
    if (!settled_kib) settled_kib = kib;
    EXPECT_LE(kib, *settled_kib + kSlackKib);
  }
  Send("exit");
  ExpectCleanExit();
}

}  // namespace
}  // namespace waggle
