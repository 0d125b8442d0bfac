#include "engine/game.h"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/random.h"
#include "tests/engine/playout.h"
#include "tests/engine/reference_game.h"

namespace waggle {
namespace {

// The GameString as the engine writes it, or the error.
std::string Rewrite(absl::string_view text) {
  const absl::StatusOr<Game> game = ParseGameString(text);
  return game.ok() ? FormatGameString(*game) : std::string(game.status().message());
}

void PlayAll(Game& game, const std::vector<std::string>& moves) {
  for (const std::string& move : moves) ASSERT_EQ(game.Play(move), absl::OkStatus()) << move;
}

// Two queens that walk off to the north-east.
Game DriftingGame(int plies) {
  Game game = ParseGameString("Base+QueenFirst;;;wQ;bQ wQ-").value();
  while (game.ply() < plies) PlayAll(game, {"wQ wQ/", "bQ bQ/"});
  return game;
}

// A row of an even `length`, with wQ and bQ in the middle and wA3 and bA3 at the ends.
Game RowGame(int length) {
  Game game = ParseGameString("Base+MLPTWIKZUDHE+QueenFirst;;;wQ;bQ wQ-").value();
  while (game.ply() < length) {
    const Color color = game.position().side_to_move();
    const PieceSet hand = game.position().in_hand() & PiecesOf(color);
    const PieceSet ants = hand & PiecesOf(Kind::kAnt);
    const int pieces_to_come = (length - game.ply() + 1) / 2;
    const Piece piece = (pieces_to_come > ants.size() ? hand - ants : ants).First();
    const int x = color == Color::kWhite ? -game.ply() / 2 : game.ply() / 2 + 1;
    game.Play(Move(Verb::kPlace, piece, Cell(x, 0)));
  }
  return game;
}

TEST(GameString, NamesTheStateAndTurn) {
  EXPECT_EQ(Rewrite("Base+MLP"), "Base+MLP;NotStarted;White[1]");
  EXPECT_EQ(Rewrite("Base;;;wS1"), "Base;InProgress;Black[1];wS1");
  EXPECT_EQ(Rewrite("Base;;;wS1;bS1 wS1-"), "Base;InProgress;White[2];wS1;bS1 wS1-");
}

TEST(GameString, IsReadLikeACleanOneWhenItIsUntidy) {
  for (const char* text : {"Base;InProgress;;wS1;bS1 wS1-", "Base;Draw;Black[9];wS1;bS1 wS1-;",
                           " base ; what ; ever ; WS1 ; bs1  ws1- ;\r", "Base;wS1;bS1 wS1-"}) {
    EXPECT_EQ(Rewrite(text), "Base;InProgress;White[2];wS1;bS1 wS1-") << text;
  }
}

TEST(GameString, ErrorGivesTheNumberAndTextOfTheFirstBadMove) {
  EXPECT_EQ(Rewrite("Base;;;wS1;bS1 wS1-;wA2 -wS1;junk"),
            R"(move 3, "wA2 -wS1": wA1 must be placed before wA2)");
  EXPECT_FALSE(ParseGameString("").ok());
  EXPECT_FALSE(ParseGameString("Base;;;junk").ok());
  for (const char* text : {"Base;wA;bA wA-", "Base;InProgress; WX1", "Base;pass!"}) {
    EXPECT_TRUE(Rewrite(text).starts_with("move 1, ")) << text;
  }
}

TEST(Game, IsUnchangedByARefusedMove) {
  Game game = ParseGameString("Base;;;wS1").value();
  EXPECT_TRUE(absl::IsInvalidArgument(game.Play("bQ wS1-")));
  EXPECT_EQ(FormatGameString(game), "Base;InProgress;Black[1];wS1");
}

TEST(Game, EndsWhenAQueenIsSurroundedAndGoesOnAfterUndo) {
  Game game = ParseGameString(R"(Base+QueenFirst;;;wQ;bQ wQ-;wS1 \wQ;bA1 bQ-;wS2 -wQ;bA2 bQ/;)"
                              R"(wG1 /wQ;bA1 wQ/;wG2 -wS2;bA2 wQ\)")
                  .value();
  EXPECT_EQ(game.state(), GameState::kBlackWins);
  EXPECT_TRUE(absl::IsFailedPrecondition(game.Play("pass")));
  game.Undo();
  EXPECT_EQ(game.state(), GameState::kInProgress);
  EXPECT_TRUE(FormatGameString(game).ends_with(";wG2 -wS2"));
}

TEST(Game, HoldsTheLongestGameAndNoMore) {
  const std::string longest = FormatGameString(DriftingGame(kMaxGamePlies));
  EXPECT_EQ(ParseGameString(longest).value().ply(), kMaxGamePlies);
  EXPECT_EQ(Rewrite(longest + ";wQ wQ/"),
            R"(move 20001, "wQ wQ/": the game has reached the limit of 20000 plies)");
}

TEST(Game, HasTheRightMovesWithEveryPieceInOneRow) {
  const Game game = RowGame(kMaxPieces);
  reference::ReferenceGame reference(game.type());
  for (const Move move : game.moves()) reference.Play(move);
  const std::vector<Move> moves = LegalMoves(game.position());
  EXPECT_TRUE(std::set(moves.begin(), moves.end()) == reference.Moves());
  EXPECT_TRUE(ParseMove(game.position(), "wA3 bA3-").ok());
}

TEST(Repetition, DrawsAtTheThirdOccurrenceAndLetsPlayGoOn) {
  Game game = ParseGameString("Base;;;wS1;bS1 wS1-;wQ -wS1;bQ bS1-").value();
  PlayAll(game, {"wQ wQ/", "bQ bS1/", "wQ -wS1", "bQ bS1-", "wQ wQ/", "bQ bS1/", "wQ -wS1"});
  EXPECT_EQ(game.state(), GameState::kInProgress);
  PlayAll(game, {"bQ bS1-"});
  EXPECT_EQ(game.state(), GameState::kDraw);
  PlayAll(game, {"wA1 -wQ"});
  EXPECT_EQ(game.state(), GameState::kInProgress);
  game.Undo();
  EXPECT_EQ(game.state(), GameState::kDraw);
  game.Undo();
  EXPECT_EQ(game.Occurrences(game.keys()[4]), 2);
}

TEST(Repetition, IgnoresTheNumbersOnPieces) {
  const char* const start = "Base+QueenFirst;;;wQ;bQ wQ-;";
  const Game one = ParseGameString(absl::StrCat(start, "wA1 -wQ;bA1 bQ-;wA2 /wQ")).value();
  const Game other = ParseGameString(absl::StrCat(start, "wA1 /wQ;bA1 bQ-;wA2 -wQ")).value();
  EXPECT_EQ(one.keys().back(), other.keys().back());
}

TEST(Repetition, IsSeenAcrossAChangeOfBoard) {
  for (const int length : {kSmallBoard, kMediumBoard}) {
    Game game = RowGame(length);
    const int long_side = game.position().board_side();
    for (int round = 0; round < 2; ++round) {
      EXPECT_EQ(game.state(), GameState::kInProgress);
      PlayAll(game, {R"(wA3 \wQ)", "bA3 bQ/"});
      EXPECT_LT(game.position().board_side(), long_side);
      PlayAll(game, {"wA3 -wA2", "bA3 bA2-"});
    }
    EXPECT_EQ(game.state(), GameState::kDraw);
  }
}

TEST(Repetition, TellsADriftedHiveFromTheOneThatItWas) {
  Game game = DriftingGame(8 * kLargeBoard);
  for (const Key key : game.keys()) ASSERT_EQ(game.Occurrences(key), 1);
  // The queens chase each other round a triangle.
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(game.state(), GameState::kInProgress);
    PlayAll(game, {"wQ wQ/", "bQ -bQ", R"(wQ wQ\)", "bQ bQ/", "wQ -wQ", R"(bQ bQ\)"});
  }
  EXPECT_EQ(game.state(), GameState::kDraw);
}

// Walks a thinned tree of moves, in which many orders of the same moves meet.
class TableKeyWalk {
 public:
  void Visit(Position& position, int depth) {
    const std::vector<Move> moves = LegalMoves(position);
    const Key digest = Digest(position, moves);
    ASSERT_EQ(by_table_key_.emplace(position.TableKey(), digest).first->second, digest);
    if (by_board_.emplace(position.repetition_key(), digest).first->second != digest) {
      ++same_board_other_moves_;
    }
    for (const Move move : moves) {
      constexpr uint64_t kThinning = 8;
      if (depth == 0 || Bits(Scramble(move.bits())) % kThinning != 0) continue;
      const Position::Undo undo = position.Make(move);
      Visit(position, depth - 1);
      position.Unmake(move, undo);
    }
  }
  int same_board_other_moves() const { return same_board_other_moves_; }

 private:
  // Of the set of moves, whatever the numbers on the pieces.
  static Key Digest(const Position& position, const std::vector<Move>& moves) {
    Key digest{};
    for (const Move move : moves) {
      const Key actor = PieceKey(move.piece(), position.CellOf(move.piece()), 1);
      digest ^= Scramble(Bits(actor) + Move(move.verb(), Piece::kNone, move.cell()).bits());
    }
    return digest;
  }

  std::map<Key, Key> by_table_key_;
  std::map<Key, Key> by_board_;
  int same_board_other_moves_ = 0;
};

TEST(TableKey, IsEqualOnlyForEqualMoves) {
  Random random = SeededRandom(GTEST_FLAG_GET(random_seed));
  int same_board_other_moves = 0;
  for (int game = 0; game < 60 && !HasFailure(); ++game) {
    const Game played = PlayOut(RandomGameType(random), AnyHive, game, random);
    SCOPED_TRACE(FormatGameString(played));
    Position position = played.position();
    TableKeyWalk walk;
    walk.Visit(position, 3);
    same_board_other_moves += walk.same_board_other_moves();
  }
  EXPECT_GT(same_board_other_moves, 0) << "the board alone would have passed";
}

TEST(TableKey, TellsARestingSleeperFromOneThatIsAwake) {
  const char* const start = "Base+Z+QueenFirst;;;wQ;bQ wQ-;wZ -wQ;bA1 bQ-;wA1 /wQ;bA2 bA1-;";
  const auto after = [start](absl::string_view moves) {
    return ParseGameString(absl::StrCat(start, moves)).value().position();
  };
  const Position resting = after("wS1 /wA1;bS1 bA2-;wZ -wA1;bS2 bS1-");
  const Position awake = after("wZ -wA1;bS1 bA2-;wS1 /wA1;bS2 bS1-");
  EXPECT_EQ(resting.repetition_key(), awake.repetition_key());
  EXPECT_NE(resting.TableKey(), awake.TableKey());
}

}  // namespace
}  // namespace waggle
