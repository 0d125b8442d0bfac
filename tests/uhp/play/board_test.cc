// The board as text, and the numbered choices on it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/illegal_move.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/random.h"
#include "tests/engine/playout.h"
#include "tests/engine/scene.h"
#include "tests/uhp/server_testing.h"
#include "uhp/play/help_text.h"
#include "uhp/play/move_menu.h"
#include "uhp/play/piece_names.h"
#include "uhp/play/screen.h"
#include "uhp/text/board_text.h"

namespace waggle {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

Piece Named(absl::string_view name) { return ParsePiece(name).value(); }
Menu MenuOf(const Scene& scene, absl::string_view name) {
  return MenuOf(scene.position(), Selection{Named(name)});
}
std::vector<std::string> Phrases(const Scene& scene, absl::string_view name) {
  return DescribeChoices(scene.position(), MenuOf(scene, name));
}
size_t Width(const std::string& text) {
  return std::ranges::max(Fields(text, '\n'), {}, &std::string::size).size();
}

// Calls `visit` at every few plies of seeded games with all the pieces.
template <typename Visit>
void ForSomeGames(Visit visit) {
  for (uint64_t index = 0; index < 6; ++index) {
    Random random = SeededRandom(5, index);
    Game game = PlayOut({.kinds = kAllKinds}, index % 2 == 0 ? AnyHive : CrowdedStacks, 90, random);
    while (game.ply() > 0) {
      game.Undo();
      if (game.ply() % 3 == 0) visit(game);
    }
  }
}

TEST(BoardText, ShowsTheLastMoveAndBothHands) {
  const Game game = ParseGameString(kRowGame + ";wQ \\wA1").value();
  EXPECT_EQ("\n" + FormatPosition(game), R"(
      .     .
       .-'-.
   .  | wQ* |  .     .     .
      '-._.-'-. .-'-. .-'-.
     ( ) | wA1 | bA1 | bQ  |  .
         '-._.-'-._.-'-._.-'
         .     .     .     .
* last move: wQ from ( )
White's hand: SS BB GGG AA
Black's hand: SS BB GGG AA
)");
}

TEST(BoardText, MarksStacksAndPiecesThatMayNotAct) {
  Scene scene("wZ      wP      wQ+bB1  bQ      bU      wA1");
  scene.Play("wZ \\wP");
  EXPECT_THAT(BoardLegend(scene.position(), {}),
              ElementsAre("^ bB1 on wQ", "# guarded: wA1", "~ resting: wZ"));
  for (const char* cell : {"| wZ~ |", "| bB1^|", "| wA1#|"}) {
    EXPECT_THAT(FormatPosition(scene.position(), {}), HasSubstr(cell));
  }
  Scene carry("bA1     wP      wQ      bQ");
  carry.Play("bA1 \\wP");
  EXPECT_THAT(FormatPosition(carry.position(), {}), HasSubstr("| bA1!|"));
  EXPECT_THAT(BoardLegend(carry.position(), {}), ElementsAre("! stunned: bA1"));
}

TEST(BoardText, DropsOutlinesAndThenNarrowsToFit) {
  const Position position = ParseGameString(kRowGame).value().position();
  EXPECT_THAT(FormatBoard(position, {}, {.max_lines = 5}), HasSubstr("| wQ  | wA1 |"));
  EXPECT_EQ("\n" + FormatBoard(position, {}, {.max_lines = 4}), R"(
      .     .     .     .     .
   .    wQ    wA1   bA1   bQ     .
      .     .     .     .     .
)");
  EXPECT_EQ("\n" + FormatBoard(position, {}, {.max_columns = 30}), R"(
   .   .   .   .   .
 .  wQ  wA1 bA1 bQ   .
   .   .   .   .   .
)");
}

TEST(BoardText, HasEscapesOnlyInColour) {
  const Position position = ParseGameString(kRowGame).value().position();
  EXPECT_THAT(FormatBoard(position, {}, {.color = true}), HasSubstr("\x1b["));
  EXPECT_THAT(FormatBoard(position, {}, {}), Not(HasSubstr("\x1b")));
}

TEST(BoardText, ShowsEveryTopPieceAndEveryLabel) {
  ForSomeGames([](const Game& game) {
    const Position& position = game.position();
    const Menu menu = MenuOf(position, Selection{LegalMoves(position).back().piece()});
    BoardMarks marks = LastMoveMarks(game);
    marks.labels = LabelsOf(position, menu);
    const std::string board = FormatBoard(position, marks, {});
    for (const Piece piece : position.on_top()) EXPECT_THAT(board, HasSubstr(FormatPiece(piece)));
    std::multiset<std::string> numbers;
    for (const absl::string_view word : absl::StrSplit(board, absl::ByAnyChar(" \n|:wb"))) {
      numbers.emplace(word);
    }
    for (const CellLabel& label : marks.labels) EXPECT_EQ(numbers.count(label.text), 1) << board;
  });
}

TEST(Screen, FitsEightyByTwentyFourWithEveryPieceAndBothClocks) {
  const TimedGame game(Game({.kinds = kAllKinds}), {.level = 20},
                       {.clock = PlayerClock{absl::Hours(2)}, .move_time = absl::Minutes(5)});
  for (const std::string& page : {std::string(HelpPage()), RulesPage(kAllKinds)}) {
    const auto [players, board, messages, prompt] =
        LayOut(game, {.page = page, .instruction = "Enter"}, {.max_columns = 80, .max_lines = 24});
    const std::string text = absl::StrCat(players, board, messages, prompt);
    EXPECT_LT(std::ranges::count(text, '\n'), 24);
    EXPECT_LT(Width(text), 80);
  }
}

TEST(PieceNames, AreWordsLettersOrNotation) {
  const auto named = [](absl::string_view text) { return PiecesNamed(text, Color::kWhite); };
  for (const absl::string_view text : {"a2", "A2", "ant 2", "Ant2", "wA2", "white ant 2"}) {
    EXPECT_EQ(named(text), PieceSet{Named("wA2")}) << text;
  }
  EXPECT_EQ(named("b"), (PieceSet{Named("wB1"), Named("wB2")}));
  EXPECT_EQ(named("b1"), PieceSet{Named("wB1")});
  EXPECT_EQ(named("bb1"), PieceSet{Named("bB1")});
  EXPECT_EQ(named("bi"), PieceSet{Named("bI")});
  EXPECT_EQ(named("bishop"), PieceSet{Named("wI")});
  EXPECT_EQ(named("w"), PieceSet{Named("wW")});
  for (const absl::string_view text : {"", "a4", "a0", "x", "7", "wA1 wQ", "wB1 bQ", "pass"}) {
    EXPECT_TRUE(named(text).empty()) << text;
  }
}

TEST(MoveMenu, OffersEachLegalMoveOnceAndNothingElse) {
  ForSomeGames([](const Game& game) {
    const Position& position = game.position();
    std::set<Move> offered;
    const auto collect = [&offered](const Menu& menu) {
      std::set<Move> own;
      for (const Choice& choice : menu.choices) {
        if (const Move* move = std::get_if<Move>(&choice.action)) {
          EXPECT_TRUE(own.insert(*move).second);
        }
      }
      offered.merge(own);
    };
    for (const Piece piece : PiecesOf(position.side_to_move())) {
      const Menu menu = MenuOf(position, Selection{piece});
      collect(menu);
      for (const Choice& choice : menu.choices) {
        if (const Selection* load = std::get_if<Selection>(&choice.action)) {
          collect(MenuOf(position, *load));
        }
      }
    }
    std::vector<Move> legal = LegalMoves(position);
    std::erase(legal, Move::Pass());
    EXPECT_EQ(offered, std::set<Move>(legal.begin(), legal.end())) << FormatGameString(game);
  });
}

TEST(MoveMenu, ListsEachThingThatACopierCanDoToOneNeighbour) {
  const Scene scene(R"(
      wQ      wB1     wM      wW)");
  const Scene end_of_row(R"(
      wQ      wB1     wW
                  wM)");
  EXPECT_THAT(Phrases(scene, "wM"), ElementsAre("swap with any numbered piece"));
  EXPECT_THAT(Phrases(end_of_row, "wM"),
              ElementsAre("2: climb onto wB1", "3: swap with wB1", "4: climb onto wW",
                          "5: swap with wW", "swap with any other numbered piece"));
}

TEST(MoveMenu, OffersWhatCanBeDoneToAnEnemyPiece) {
  const Scene scene(R"(
      wT      .       .       bA1
          wQ      bQ      bS1)");
  EXPECT_THAT(Phrases(scene, "wT"), ElementsAre("1: pull bA1"));
  EXPECT_THAT(Phrases(scene, "bA1"), ElementsAre("1: pull it with wT"));
}

TEST(MoveMenu, DoesNotCallAWalkACarry) {
  EXPECT_THAT(Phrases(Scene("wQ      wS1     wP      wA1"), "wP"), ElementsAre("1: carry wA1"));
  EXPECT_THAT(Phrases(Scene("wQ      bU      wP      wA1"), "wP"), IsEmpty());
}

TEST(MoveMenu, HasAReasonWhenItIsEmpty) {
  const Scene scene("wA1     bU      wS1+bB1 wG1     wQ      wE");
  const auto reason = [&scene](absl::string_view name) {
    EXPECT_THAT(MenuOf(scene, name).choices, IsEmpty());
    return ExplainStuckPiece(scene.position(), Named(name));
  };
  EXPECT_EQ(reason("wA1"), "wA1 is guarded by bU");
  EXPECT_EQ(reason("wS1"), "wS1 is covered by bB1");
  EXPECT_EQ(reason("wG1"), "moving wG1 would split the hive");
  EXPECT_EQ(reason("wE"), "wE has nothing to copy: no piece moved in the previous turn");
  EXPECT_EQ(reason("wA3"), "wA2 must be placed before wA3");
  EXPECT_EQ(reason("bU"), "it is White's turn, and bU belongs to Black");
}

}  // namespace
}  // namespace waggle
