#include "engine/notation.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "engine/game.h"
#include "engine/game_type.h"
#include "engine/random.h"

namespace waggle {
namespace {

// The strict spelling of the type, or the error.
std::string RespellType(absl::string_view text) {
  const absl::StatusOr<GameType> type = ParseGameType(text);
  return type.ok() ? FormatGameType(*type) : std::string(type.status().message());
}

// The strict spelling of the move, or the error.
std::string Respell(absl::string_view game_string, absl::string_view text) {
  const Game game = ParseGameString(game_string).value();
  const absl::StatusOr<Move> move = ParseMove(game.position(), text);
  return move.ok() ? FormatMove(game.position(), *move) : std::string(move.status().message());
}

// wB1 wQ wW bS1 bQ bB1 in a row, with White to move.
constexpr absl::string_view kRow = "Base+MW;;;wW;bS1 wW-;wQ -wW;bQ bS1-;wB1 -wQ;bB1 bQ-";
// Then wB1 on wQ, and bB1 on bQ.
constexpr absl::string_view kStacks =
    "Base+MW;;;wW;bS1 wW-;wQ -wW;bQ bS1-;wB1 -wQ;bB1 bQ-;wB1 wQ;bB1 bQ";

TEST(GameType, IsReadInAnyOrderAndCase) {
  EXPECT_EQ(RespellType("base"), "Base");
  EXPECT_EQ(RespellType(" BASE + plm\r"), "Base+MLP");
  EXPECT_EQ(RespellType("Base+queenfirst"), "Base+QueenFirst");
  EXPECT_EQ(RespellType("Base+EHDUZKIWTPLM+QueenFirst"), "Base+MLPTWIKZUDHE+QueenFirst");
}

TEST(GameType, ReadsBackAsItself) {
  Random random = SeededRandom(0);
  for (int round = 0; round < 200; ++round) {
    const GameType type = RandomGameType(random);
    EXPECT_TRUE(ParseGameType(FormatGameType(type)).value() == type) << FormatGameType(type);
  }
}

TEST(GameType, ErrorsNameTheCause) {
  EXPECT_EQ(RespellType("Base+MX"),
            R"("Base+MX" is not a game type: "X" is not one of the letters MLPTWIKZUDHE)");
  EXPECT_EQ(RespellType("Base+MLM"),
            R"("Base+MLM" is not a game type: it names the Mosquito twice)");
  for (const char* text : {"", "+", "Hive", "MLP", "Base+", "Base+A", "Base+M+L", "QueenFirst",
                           "Base++QueenFirst", "Base+QueenFirst+QueenFirst"}) {
    EXPECT_FALSE(ParseGameType(text).ok()) << text;
  }
}

TEST(Piece, ReadsBackAsItself) {
  for (const Piece piece : PiecesOf(kAllKinds)) {
    EXPECT_EQ(ParsePiece(FormatPiece(piece)).value(), piece);
  }
}

TEST(Piece, MayHaveAnyCaseAndANeedlessOne) {
  EXPECT_EQ(FormatPiece(ParsePiece("Bb2").value()), "bB2");
  EXPECT_EQ(FormatPiece(ParsePiece("wM1").value()), "wM");
  for (const char* text : {"", "w", "Q", "wX", "xQ", "wA", "wA0", "wA4", "wS3", "wQ2", "wA11"}) {
    EXPECT_FALSE(ParsePiece(text).ok()) << text;
  }
}

TEST(Notation, PutsEachMarkOnItsSide) {
  const Game game = ParseGameString("Base;;;wS1").value();
  const std::vector<std::string> clockwise = {"bS1 wS1-", R"(bS1 wS1\)", "bS1 /wS1",
                                              "bS1 -wS1", R"(bS1 \wS1)", "bS1 wS1/"};
  for (const Direction side : kDirections) {
    const Move move(Verb::kPlace, MakePiece(Color::kBlack, Kind::kSpider), Step(side));
    EXPECT_EQ(FormatMove(game.position(), move), clockwise[Index(side)]);
    EXPECT_EQ(ParseMove(game.position(), clockwise[Index(side)]).value(), move);
  }
}

TEST(Notation, AcceptsAnyCaseAndSpacing) {
  EXPECT_EQ(Respell("Base", " WS1\r"), "wS1");
  EXPECT_EQ(Respell(kRow, "wm1 \t - WB1 "), "wM -wB1");
  EXPECT_EQ(Respell(kRow, "ww  SWAP  wq"), "wW swap wQ");
}

TEST(Notation, NeverNamesTheMoverAsReference) {
  EXPECT_EQ(Respell(kRow, "wB1 wB1/"), R"(wB1 \wQ)");
  EXPECT_EQ(Respell(kStacks, "wB1 -wB1"), "wB1 -wQ");
}

TEST(Notation, NamesTheTopPieceForAClimb) {
  EXPECT_EQ(Respell(kRow, "wB1 -wW"), "wB1 wQ");
  const std::string beside_stack = std::string(kStacks) + ";wB1 wW;bB1 bS1";
  EXPECT_EQ(Respell(beside_stack, "wB1 bS1"), "wB1 bB1");
}

TEST(Notation, AcceptsABuriedReference) { EXPECT_EQ(Respell(kStacks, "wM -wQ"), "wM -wB1"); }

TEST(Notation, RefusesWhatIsNotAMove) {
  for (const char* text : {"", "-", "wM -", "wM -wB1-", "wM --wB1", "wM wB1 wQ", "wW swap",
                           "wW swap -wQ", "wW jump wQ", "pass wQ", "wM -wB1;", "wM \xff"}) {
    EXPECT_FALSE(IsWrittenLikeMove(text)) << text;
  }
  EXPECT_EQ(Respell(kRow, "wA4 -wB1"), R"("wA4" is not a piece: Ants are numbered from 1 to 3)");
  EXPECT_EQ(Respell(kRow, "wM"), "wM needs a position: only the first move is a bare piece");
  EXPECT_EQ(Respell(kRow, "wM -wA1"), "wA1 is not on the board");
  EXPECT_EQ(Respell(kRow, "wM swap wQ"), "wM is not on the board");
  EXPECT_EQ(Respell(kRow, "wP -wB1"), "there is no Pillbug in a Base+MW game");
}

TEST(Notation, KeepsAnErrorShortAndPrintable) {
  const std::string error = Respell("Base", "\x1b\n\xff" + std::string(100'000, 'x'));
  EXPECT_TRUE(error.starts_with("\"? ?xxx")) << error;
  EXPECT_LT(error.size(), 200U);
}

TEST(Opening, HasRulesForTheQueen) {
  EXPECT_EQ(Respell("Base;;;wS1", "bQ wS1-"),
            "the Queen may not be a player's first piece, unless the game type has +QueenFirst");
  EXPECT_EQ(Respell("Base+QueenFirst", "wQ"), "wQ");
  EXPECT_EQ(Respell("Base;;;wA1;bA1 wA1-", "wA1 bA1-"), "no piece may move before wQ is placed");
  EXPECT_EQ(Respell("Base;;;wA1;bA1 wA1-;wA2 -wA1;bA2 bA1-;wA3 -wA2;bA3 bA2-", "wS1 -wA3"),
            "wQ must be placed by the fourth turn, before any other piece");
}

TEST(Notation, SpellsALineFromWhereEachMoveIsPlayed) {
  const Game game = ParseGameString("Base;;;wS1;bS1 wS1-;wQ -wS1").value();
  const std::vector<std::string> line = {"wS1", "bS1 wS1-", "wQ -wS1"};
  EXPECT_EQ(FormatLine(Position(), game.moves()), line);
}

}  // namespace
}  // namespace waggle
