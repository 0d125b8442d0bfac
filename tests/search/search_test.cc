#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/notation.h"
#include "engine/random.h"
#include "search/searcher.h"
#include "tests/engine/playout.h"
#include "tests/search/minimax.h"

namespace waggle {
namespace {

constexpr SearchAlgorithm kAlgorithms[] = {SearchAlgorithm::kPvs, SearchAlgorithm::kMtdf};

SearchReport SearchWith(SearchOptions options, const Game& game, const SearchLimits& limits) {
  options.table_mib = 1;
  Searcher searcher;
  EXPECT_TRUE(searcher.SetOptions(options).ok());
  return searcher.Search(game, limits);
}

Game LiveGame(uint64_t seed, int plies, bool with_extra_pieces = true) {
  Random random = SeededRandom(seed);
  const GameType type = with_extra_pieces ? RandomGameType(random) : GameType();
  Game game = PlayOut(type, seed % 2 == 0 ? AnyHive : Sieges, plies, random);
  if (game.position().IsOver()) game.Undo();
  return game;
}

// The position at the end of a line, each of whose moves must be legal.
Position EndOf(const Game& game, const Line& line) {
  Position position = game.position();
  for (const Move move : line.moves) {
    EXPECT_TRUE(IsLegal(position, move));
    position.Make(move);
  }
  return position;
}

TEST(SearchTest, WithoutPruningBothDriversGiveMinimax) {
  for (uint64_t seed = 0; seed < 24; ++seed) {
    Game game = LiveGame(seed, static_cast<int>(4 + seed), seed % 3 == 0);
    const int depth = LegalMoves(game.position()).size() < 30 && seed % 3 != 0 ? 3 : 2;
    const Score expected = Minimax(game, depth);
    for (const SearchAlgorithm algorithm : kAlgorithms) {
      const SearchReport report =
          SearchWith({.algorithm = algorithm, .selective = false}, game, {.depth = depth});
      EXPECT_EQ(report.score(), expected) << FormatGameString(game);
      game.Play(report.best_move());
      EXPECT_EQ(-Minimax(game, depth - 1, 1), expected) << FormatGameString(game);
      game.Undo();
    }
  }
}

TEST(SearchTest, SeveralLinesStayInOrderWhereverTheSearchIsStopped) {
  const Game game = LiveGame(2, 10, false);
  for (uint64_t nodes = 100; nodes < 3000; nodes += 100) {
    const SearchReport report = SearchWith({.multi_pv = 4}, game, {.nodes = nodes});
    EXPECT_TRUE(std::ranges::is_sorted(report.lines, std::greater(), &Line::score)) << nodes;
  }
}

TEST(SearchTest, ForgetsWhatItFoundInAnotherGameType) {
  const Game base = ParseGameString("Base;wS1;bS1 wS1-").value();
  const Game full = ParseGameString("Base+MLP;wS1;bS1 wS1-").value();
  Searcher searcher;
  searcher.Search(base, {.depth = 4});
  const SearchReport report = searcher.Search(full, {.depth = 4});
  EXPECT_EQ(report.nodes, SearchWith({}, full, {.depth = 4}).nodes);
}

TEST(SearchTest, SeveralLinesAreTheBestMovesInOrder) {
  Game game = LiveGame(2, 10, false);
  std::vector<Score> scores;
  for (const Move move : LegalMoves(game.position())) {
    game.Play(move);
    scores.push_back(-Minimax(game, 1, 1));
    game.Undo();
  }
  std::ranges::sort(scores, std::greater());
  for (const SearchAlgorithm algorithm : kAlgorithms) {
    const SearchReport report =
        SearchWith({.algorithm = algorithm, .multi_pv = 4, .selective = false}, game, {.depth = 2});
    ASSERT_EQ(report.lines.size(), 4);
    std::set<Move> first_moves;
    for (size_t i = 0; i < report.lines.size(); ++i) {
      EXPECT_EQ(report.lines[i].score, scores[i]);
      first_moves.insert(report.lines[i].moves.front());
    }
    EXPECT_EQ(first_moves.size(), 4);
  }
}

struct Tactic {
  Kind kind;
  Game game;
};

// Positions that turn on one extra piece: nothing else has a "win" as quick, or a "defence".
std::vector<Tactic> Tactics(const std::string& sort) {
  std::vector<Tactic> tactics;
  std::ifstream file(WAGGLE_TESTS_DIR "/search/data/tactics.tsv");
  for (std::string line; std::getline(file, line);) {
    const std::vector<std::string> fields = absl::StrSplit(line, '\t');
    if (fields[0] != sort) continue;
    tactics.push_back(
        {KindOf(ParsePiece("w" + fields[1]).value()), ParseGameString(fields[2]).value()});
  }
  EXPECT_EQ(tactics.size(), (kAllKinds - kStandardKinds).size());
  return tactics;
}

TEST(SearchTest, FindsTheShortestWinByEachExtraPiece) {
  for (const auto& [kind, game] : Tactics("win")) {
    SCOPED_TRACE(FormatGameString(game));
    const Color mover = game.position().side_to_move();
    const int plies = MovesAfterWhich(game.position(), mover, true, 0).empty() ? 3 : 1;
    const std::vector<Move> wins = MovesAfterWhich(game.position(), mover, true, plies - 1);
    for (const Move win : wins) ASSERT_EQ(KindOf(win.piece()), kind);
    for (const SearchAlgorithm algorithm : kAlgorithms) {
      const SearchReport report = SearchWith({.algorithm = algorithm}, game, {.depth = 6});
      EXPECT_EQ(report.score(), Score::WinIn(plies));
      EXPECT_EQ(std::ranges::count(wins, report.best_move()), 1);
      EXPECT_TRUE(HasWon(EndOf(game, report.lines.front()), mover));
    }
  }
}

TEST(SearchTest, FindsTheOnlyDefenceByEachExtraPiece) {
  for (const auto& [kind, game] : Tactics("defence")) {
    SCOPED_TRACE(FormatGameString(game));
    const std::vector<Move> defences =
        MovesAfterWhich(game.position(), Opponent(game.position().side_to_move()), false, 1);
    for (const Move defence : defences) ASSERT_EQ(KindOf(defence.piece()), kind);
    for (const SearchAlgorithm algorithm : kAlgorithms) {
      for (const int depth : {1, 5}) {
        const Move move = SearchWith({.algorithm = algorithm}, game, {.depth = depth}).best_move();
        EXPECT_EQ(std::ranges::count(defences, move), 1);
      }
    }
  }
}

// So a winner takes the shortest way, and a loser the longest.
TEST(SearchTest, ForcedResultsHaveTheirTrueLength) {
  int forced = 0;
  for (uint64_t seed = 1; seed < 120; seed += 2) {
    const Game game = LiveGame(seed, 24, false);
    const Score score = SearchWith({}, game, {.depth = 5}).score();
    if (!score.is_forced() || score.plies_to_end() > 4) continue;
    ++forced;
    Position position = game.position();
    const Color winner =
        score.is_win() ? position.side_to_move() : Opponent(position.side_to_move());
    EXPECT_TRUE(CanForceWin(position, winner, score.plies_to_end())) << FormatGameString(game);
    EXPECT_FALSE(CanForceWin(position, winner, score.plies_to_end() - 1)) << FormatGameString(game);
  }
  EXPECT_GE(forced, 5);
}

TEST(SearchTest, SeesThatAThirdRepetitionDraws) {
  const Game game = ParseGameString(
                        "Base;;;wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wQ \\wS1;bQ bS1/;wQ -wS1;bQ bS1-;"
                        "wQ \\wS1;bQ bS1/;wQ -wS1")
                        .value();
  const Move repeat = ParseMove(game.position(), "bQ bS1-").value();
  const SearchReport report = SearchWith({.multi_pv = kMaxMoves}, game, {.depth = 2});
  const auto line =
      std::ranges::find(report.lines, repeat, [](const Line& each) { return each.moves[0]; });
  ASSERT_NE(line, report.lines.end());
  EXPECT_EQ(line->score, Score::Draw());
  EXPECT_EQ(line->moves.size(), 1);
}

TEST(SearchTest, ANodeLimitRepeatsAfterANewGameOnEveryInstructionSet) {
  const Game game = LiveGame(4, 20);
  const SearchReport expected = SearchWith({}, game, {.nodes = 5000});
  EXPECT_NEAR(static_cast<double>(expected.nodes), 5000, 50);
  Searcher searcher;
  for (const InstructionSet set : SupportedInstructionSets()) {
    ASSERT_TRUE(searcher.SetOptions({.table_mib = 1, .instruction_set = set}).ok());
    searcher.NewGame();
    const SearchReport report = searcher.Search(game, {.nodes = 5000});
    EXPECT_EQ(report.nodes, expected.nodes);
    EXPECT_EQ(report.score(), expected.score());
    EXPECT_EQ(report.lines.front().moves, expected.lines.front().moves);
  }
}

TEST(SearchTest, AnswersLegallyHoweverSoonItIsStopped) {
  const Game game = LiveGame(6, 30);
  Searcher searcher;
  const std::atomic<bool> stop = true;
  EXPECT_TRUE(IsLegal(game.position(), searcher.Search(game, {}, &stop).best_move()));
  EXPECT_TRUE(IsLegal(game.position(),
                      searcher.Search(game, {.move_time = absl::ZeroDuration()}).best_move()));
}

TEST(SearchTest, ThreadsGiveLegalLinesAlsoWhereTheHiveOutgrowsTheSmallBoard) {
  Random random = SeededRandom(1);
  const Game game =
      PlayOut({kAllKinds}, Extents(Direction::kEast, {kSmallBoard - 2}, 40), 40, random);
  ASSERT_FALSE(game.position().IsOver());
  for (const SearchAlgorithm algorithm : kAlgorithms) {
    const SearchReport report =
        SearchWith({.threads = 3, .algorithm = algorithm}, game, {.depth = 4});
    EXPECT_EQ(report.depth, 4);
    EndOf(game, report.lines.front());
  }
}

TEST(SearchTest, RefusesBadOptionsAndKeepsTheOldOnes) {
  Searcher searcher;
  ASSERT_TRUE(searcher.SetOptions({.threads = 2, .table_mib = 1}).ok());
  EXPECT_FALSE(searcher.SetOptions({.threads = 0}).ok());
  EXPECT_FALSE(searcher.SetOptions({.table_mib = INT32_MAX}).ok());
  EXPECT_FALSE(searcher.SetOptions({.skill_level = 0}).ok());
  EXPECT_EQ(searcher.options().threads, 2);
  EXPECT_EQ(searcher.options().table_mib, 1);
}

TEST(SkillTest, TheSeedAloneDecidesALevelsMove) {
  const Game game = LiveGame(8, 12);
  std::set<Move> moves;
  for (uint64_t seed = 1; seed <= 12; ++seed) {
    const Move move = SearchWith({.skill_level = 3, .seed = seed}, game, {}).best_move();
    EXPECT_EQ(SearchWith({.threads = 2, .skill_level = 3, .seed = seed}, game,
                         {.move_time = absl::Hours(1)})
                  .best_move(),
              move);
    moves.insert(move);
  }
  EXPECT_GT(moves.size(), 2);
}

TEST(SkillTest, OpeningsVaryOnlyWhenAskedTo) {
  const Game game = ParseGameString("Base+MLP;;;wL;bL wL-").value();
  for (const bool random_opening : {false, true}) {
    std::set<Move> moves;
    for (uint64_t seed = 1; seed <= 12; ++seed) {
      moves.insert(SearchWith({.random_opening = random_opening, .seed = seed}, game, {.depth = 3})
                       .best_move());
    }
    EXPECT_EQ(moves.size() > 1, random_opening);
  }
}

}  // namespace
}  // namespace waggle
