// Judging moves, and the subcommands that read game files: convert, analyze and review.

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "tests/uhp/run_waggle.h"
#include "uhp/analysis/analysis_text.h"
#include "uhp/analysis/review.h"

namespace waggle {
namespace {

// Black's last move leaves White a win in one.
constexpr absl::string_view kWhiteToWin =
    R"(Base;;;wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wA1 -wQ;bG1 bQ/;wA2 \wQ;bG2 bQ-;wA3 /wQ;bG3 bQ\;)"
    R"(wA1 \bQ;bA1 bG2-)";

// Runs `script` in an empty folder but for games.txt, which holds `games`.
std::string RunWithGames(absl::string_view games, absl::string_view script) {
  return RunToEnd(
             ShellLaunch(absl::StrCat(R"sh(d=$(mktemp -d); cd "$d" || exit; cat >games.txt; )sh",
                                      script, R"(; echo "status $?"; rm -r "$d")")),
             games)
      .output;
}

testing::AssertionResult Has(absl::string_view text, absl::string_view part) {
  return testing::AssertionResult(absl::StrContains(text, part)) << text;
}

std::vector<MoveReview> Review(absl::string_view game) {
  Searcher searcher;
  EXPECT_TRUE(searcher.SetOptions({.table_mib = 1, .multi_pv = kReviewLines}).ok());
  return ReviewGame(ParseGameString(game).value(), searcher, {.depth = 2}, [](int) {});
}

TEST(Judge, GradesByTheChanceGivenAway) {
  const Score even(0);
  const auto down = [](double logits) {
    return Score(static_cast<int>(-logits * Score::kPointsPerLogit));
  };
  EXPECT_EQ(Judge(down(0.2), even), std::nullopt);
  EXPECT_EQ(Judge(down(0.6), even), Fault::kInaccuracy);
  EXPECT_EQ(Judge(down(1), even), Fault::kMistake);
  EXPECT_EQ(Judge(down(2), even), Fault::kBlunder);
  EXPECT_EQ(Judge(Score::LossIn(2), down(5)), Fault::kMistake);
  EXPECT_EQ(Judge(Score::LossIn(2), Score::LossIn(6)), std::nullopt);
  EXPECT_EQ(Judge(Score::WinIn(5), Score::WinIn(1)), std::nullopt);
  EXPECT_EQ(Judge(Score::MaxEstimate(), Score::WinIn(3)), Fault::kMissedWin);
}

TEST(Review, BlamesTheMoveThatAllowsAWin) {
  const std::vector<MoveReview> reviews = Review(absl::StrCat(kWhiteToWin, R"(;wA2 bS1\)"));
  ASSERT_EQ(reviews.size(), 13U);
  EXPECT_EQ(reviews[12].score, Score::WinIn(1));
  EXPECT_FALSE(reviews[12].correction);
  EXPECT_EQ(reviews[11].score, Score::LossIn(2));
  ASSERT_TRUE(reviews[11].correction);
  EXPECT_FALSE(reviews[11].correction->better.score.is_loss());
}

TEST(Review, FindsAMissedWin) {
  const MoveReview review = Review(absl::StrCat(kWhiteToWin, ";wA1 bA1-")).back();
  ASSERT_TRUE(review.correction);
  EXPECT_EQ(review.correction->fault, Fault::kMissedWin);
  Game game = ParseGameString(kWhiteToWin).value();
  game.Play(review.correction->better.moves.front());
  EXPECT_EQ(game.state(), GameState::kWhiteWins);
}

TEST(Outlook, IsWhitesChanceOrTheWinnersMoves) {
  const Position black_to_move = ParseGameString("Base;;;wA1").value().position();
  EXPECT_EQ(FormatOutlook(black_to_move, Score(Score::kPointsPerLogit)), "White 27%");
  EXPECT_EQ(FormatOutlook(black_to_move, -Score::MaxEstimate()), "White 99%");
  EXPECT_EQ(FormatOutlook(black_to_move, Score::WinIn(3)), "Black wins in 2");
  EXPECT_EQ(FormatOutlook(black_to_move, Score::LossIn(4)), "White wins in 2");
  EXPECT_EQ(FormatOutlook(black_to_move, Score::WinIn(1), 1), "Black wins");
}

TEST(ConvertCommand, ReportsDamageAndGoesOn) {
  EXPECT_EQ(RunWithGames("Base;;;wA1\nBase;;;wA1;bA1 wQ-\n",
                         "waggle convert --to uhp games.txt no Base+M"),
            "Base;InProgress;Black[1];wA1\n"
            "waggle: games.txt: game 2, line 2: move 2, \"bA1 wQ-\": wQ is not on the board\n"
            "waggle: cannot open no: No such file or directory\n"
            "Base+M;NotStarted;White[1]\n"
            "waggle: games converted: 2; errors: 2\nstatus 1\n");
}

TEST(ConvertCommand, SplitsWithoutOverwriting) {
  EXPECT_EQ(RunWithGames("Base;;;wA1\nBase;;;wG1\n",
                         "waggle convert --split a/b games.txt games.txt &&"
                         "waggle convert --to uhp a/b/games-0004.pgn"),
            "a/b/games-0001.pgn\na/b/games-0002.pgn\na/b/games-0003.pgn\na/b/games-0004.pgn\n"
            "Base;InProgress;Black[1];wG1\nstatus 0\n");
}

TEST(ConvertCommand, AllowsForOtherRulesOnlyInFiles) {
  EXPECT_EQ(RunWithGames("Base;;;wQ", "waggle convert --to uhp - <games.txt"),
            "Base+QueenFirst;InProgress;Black[1];wQ\nstatus 0\n");
  EXPECT_TRUE(Has(RunWithGames("", "waggle convert 'Base;;;wQ'"), "status 1"));
}

TEST(AnalyzeCommand, TakesAChosenGameAndPly) {
  const std::string games = absl::StrCat("Base\n", kWhiteToWin, ";wA2 bS1\\\n");
  const std::string output =
      RunWithGames(games, "waggle analyze games.txt --game-number 2 --ply 12 --depth 2");
  EXPECT_TRUE(Has(output, "2. White wins in 1 "));
  EXPECT_TRUE(Has(output, "status 0"));
  EXPECT_TRUE(Has(RunWithGames(games, "waggle analyze games.txt --game-number 2"), "game is over"));
  EXPECT_TRUE(Has(RunWithGames(games, "waggle analyze games.txt --game-number 3"), "with game 2"));
  EXPECT_TRUE(Has(RunWithGames(games, "waggle analyze games.txt --ply 1"), "ends at ply 0"));
}

TEST(ReviewCommand, PrintsTheReviewAndWritesThePage) {
  const std::string output =
      RunWithGames(absl::StrCat(kWhiteToWin, ";wA1 bA1-"),
                   "waggle review games.txt --depth 2 --html a.html && grep -q '</html>' a.html");
  EXPECT_TRUE(Has(output, "missed win; better was"));
  EXPECT_TRUE(Has(output, "status 0"));
}

TEST(ReviewCommand, ReplacesOnlyAPage) {
  const std::string review = "waggle review 'Base;;;wS1' --depth 1 --html ";
  EXPECT_EQ(RunWithGames("Base;;;wA1\n", review + "games.txt; cat games.txt"),
            "waggle: games.txt exists already, and is not a web page\nBase;;;wA1\nstatus 0\n");
  EXPECT_TRUE(
      Has(RunWithGames("", absl::StrCat(review, "a && chmod 600 a && ", review, "a && ls -l a")),
          "-rw------- "));
}

}  // namespace
}  // namespace waggle
