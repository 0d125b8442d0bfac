// What typed lines do to a game, its clocks and its files.

#include "uhp/play/session.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "engine/random.h"
#include "engine/record/reader.h"
#include "tests/uhp/scratch_folder.h"
#include "tests/uhp/server_testing.h"
#include "uhp/play/saved_game.h"

namespace waggle {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

constexpr Players kTwoPeople = {.engine = std::nullopt};
const TimeControl kBlitz = {.clock = PlayerClock{absl::Seconds(60), absl::Seconds(2)}};

absl::StatusOr<TimedGame> Restore(const std::string& pgn) {
  std::istringstream input(pgn);
  return RestoreGame(Replay(RecordReader(input).Next().value()).value());
}

class SessionTest : public testing::Test {
 protected:
  void Start(const std::string& game_string, const Players& players = kTwoPeople,
             const TimeControl& control = {}) {
    game = TimedGame(ParseGameString(game_string).value(), players, control);
  }
  // Enters the lines, which semicolons divide, and returns what the player then reads.
  std::string Type(absl::string_view lines) {
    for (const absl::string_view line : absl::StrSplit(lines, ';')) session.Enter(line);
    const Dialogue dialogue = session.dialogue();
    return absl::StrCat(absl::StrJoin(dialogue.messages, " "), " | ", dialogue.instruction);
  }
  void Reply(absl::string_view move) { session.Play(Parse(move).value()); }
  absl::StatusOr<Move> Parse(absl::string_view move) const {
    return ParseMove(game.game().position(), move);
  }
  std::string Moves() const { return std::string(game.game().written_moves()); }
  absl::Duration Clock(Color color) const { return game.clock(color).Limits().clock->remaining; }

  ScratchFolder folder;
  SaveFiles files{folder.path(), "2027.01.02"};
  TimedGame game{Game()};
  PlaySession session{game, files, [this] { return Parse("wQ \\wA1"); }};
};

TEST_F(SessionTest, PlaysByNameAndNumberOrByNotation) {
  Start("Base");
  Type("ant");
  EXPECT_EQ(Type("Spider"),
            "Spider: slides exactly three cells along the hive, never turning back | "
            "Where do you place bS1? Type 1 to 6, or name another piece.");
  Type("4;WQ  -wa1");
  EXPECT_EQ(Moves(), ";wA1;bS1 wA1-;wQ -wA1");
}

TEST_F(SessionTest, AsksWhichOfSeveralPiecesIsMeant) {
  Start(kRowGame + ";wA2 -wQ;bA2 bQ-");
  EXPECT_THAT(Type("ant"), HasSubstr("Which one? Type 1 to 2"));
  EXPECT_THAT(Type("2"), HasSubstr("Where do you place wA3?"));
}

TEST_F(SessionTest, CarriesInTwoSteps) {
  Start("Base+P;;;wP;bA1 wP-;wQ -wP;bQ bA1-");
  EXPECT_THAT(Type("pillbug;1"), HasSubstr("Where does wP carry wQ? Type 1 to 4"));
  Type("4");
  const Position& position = game.game().position();
  EXPECT_EQ(position.CellOf(QueenOf(Color::kWhite)), Neighbor(kFirstCell, Direction::kSouthEast));
}

TEST_F(SessionTest, ExplainsBadInputAndChangesNothing) {
  Start(kRowGame);
  EXPECT_THAT(Type("3"), HasSubstr("First name a piece"));
  EXPECT_THAT(Type("queen;3"), HasSubstr("The numbers go from 1 to 2."));
  EXPECT_THAT(Type("0"), HasSubstr("The numbers go from 1 to 2."));
  EXPECT_THAT(Type("a1"), HasSubstr("Moving wA1 would split the hive."));
  EXPECT_THAT(Type("wA1 bQ-"), HasSubstr("Moving wA1 would split the hive."));
  EXPECT_THAT(Type("knight"), HasSubstr("There is no Knight in a Base game."));
  EXPECT_THAT(Type("pass"), HasSubstr("White may not pass"));
  EXPECT_THAT(Type("resign now"), HasSubstr("Type just resign"));
  EXPECT_THAT(Type("\x1b[A"), HasSubstr("\"?[A\" is not a piece, a move or a command."));
  EXPECT_EQ(FormatGameString(game.game()), kRowGame);
  EXPECT_FALSE(session.is_done());
}

TEST_F(SessionTest, GivesAHintAsTheOnlyChoice) {
  Start(kRowGame);
  EXPECT_THAT(Type("hint"), HasSubstr("Hint: White moves the Queen (wQ \\wA1)."));
  EXPECT_EQ(game.game().ply(), 4);
  Type("1");
  EXPECT_THAT(Moves(), EndsWith(";wQ \\wA1"));
}

TEST_F(SessionTest, TellsRulesAndSetsTheLevel) {
  Start("Base", Players{});
  EXPECT_THAT(Type("rules digger"), HasSubstr("Digger: jumps to any empty cell one or two"));
  Type("level 12");
  EXPECT_THAT(Type("level 21"), HasSubstr("from 1 (a first game) to 20"));
  EXPECT_EQ(game.players().level, 12);
}

TEST_F(SessionTest, UndoTakesBackTheEnginesReplyAndRestoresTheClocks) {
  Start("Base", Players{}, kBlitz);
  game.Spend(absl::Seconds(10));
  Type("wA1");
  game.Spend(absl::Seconds(1));
  Reply("bA1 wA1-");
  EXPECT_EQ(Clock(Color::kWhite), absl::Seconds(52));
  EXPECT_EQ(Clock(Color::kBlack), absl::Seconds(61));
  Type("undo");
  EXPECT_EQ(Moves(), "");
  EXPECT_EQ(Clock(Color::kWhite), absl::Seconds(60));
  EXPECT_EQ(Clock(Color::kBlack), absl::Seconds(60));
  EXPECT_THAT(Type("undo"), HasSubstr("no move of yours"));
}

TEST_F(SessionTest, ALostGameCanBeTakenBackAndItsRecordStays) {
  Start(kBlackToWin, Players{});
  Reply("bA2 /wQ");
  EXPECT_THAT(Type("hint"), HasSubstr("Black wins: White's Queen is surrounded."));
  EXPECT_THAT(Type("save;undo;save"), HasSubstr("Saved in waggle-game-2.pgn."));
  EXPECT_THAT(folder.Read("waggle-game-1.pgn"), HasSubstr("BlackWins"));
  EXPECT_EQ(game.game().ply(), 10);
  EXPECT_FALSE(game.ending());
}

TEST_F(SessionTest, AsksBeforeAThirdRepetition) {
  Start(kRowGame + kShuffle + ";wQ \\wA1;bQ bA1/");
  EXPECT_THAT(Type("wQ -wA1"), HasSubstr("This position has come up twice."));
  EXPECT_THAT(Type("bQ bA1-"), HasSubstr("for the third time, which is a draw. | Play it anyway?"));
  Type("no");
  EXPECT_EQ(game.game().ply(), 11);
  EXPECT_THAT(Type("bQ bA1-;yes"), HasSubstr("Draw by repetition."));
}

TEST_F(SessionTest, AsksBeforeLettingTheEngineRepeat) {
  Start(kRowGame + kShuffle + ";wQ \\wA1;bQ bA1/", Players{});
  EXPECT_THAT(Type("wQ -wA1"), HasSubstr("Waggle can draw"));
  EXPECT_EQ(game.game().ply(), 10);
  Type("wQ -wA1");
  EXPECT_EQ(game.game().ply(), 11);
}

TEST_F(SessionTest, PassesOnEnterWhenThereIsNoMove) {
  Random random = SeededRandom(1);
  while (!IsLegal(game.game().position(), Move::Pass())) {
    game.Play(RandomMove(game.game().position(), random));
    if (game.ending() || game.game().ply() > 200) Start("Base");
  }
  EXPECT_THAT(Type("hint"), HasSubstr("Press Enter to pass."));
  Type("");
  EXPECT_THAT(Moves(), EndsWith(";pass"));
}

TEST_F(SessionTest, EitherKindOfTimeLimitLoses) {
  for (const TimeControl& control : {kBlitz, TimeControl{.move_time = absl::Seconds(60)}}) {
    Start(kRowGame, kTwoPeople, control);
    game.Spend(absl::Seconds(60));
    EXPECT_FALSE(session.is_done());
    game.Spend(absl::Microseconds(1));
    EXPECT_TRUE(session.is_done());
    EXPECT_EQ(DescribeEnding(game), "Black wins: White ran out of time.");
    EXPECT_EQ(Restore(FormatSavedGame(game, "")).value().ending(), GameEnd::kTime);
  }
}

TEST_F(SessionTest, ASavedGameComesBackWhole) {
  Start(kRowGame, {.engine = Color::kWhite, .level = 9}, kBlitz);
  game.Spend(absl::Microseconds(1'234'567));
  Reply("wQ \\wA1");
  game.Spend(absl::Seconds(7));
  const std::string pgn = FormatSavedGame(game, "2027.01.02");
  game = Restore(pgn).value();
  EXPECT_EQ(FormatSavedGame(game, "2027.01.02"), pgn);
  EXPECT_EQ(game.players().engine, Color::kWhite);
  EXPECT_EQ(game.players().level, 9);
  EXPECT_EQ(Clock(Color::kWhite), absl::Milliseconds(60'766));
  EXPECT_EQ(Clock(Color::kBlack), absl::Seconds(60));
  EXPECT_EQ(game.time_spent(), absl::Seconds(7));
  EXPECT_EQ(FormatSavedGame(Restore(absl::AsciiStrToUpper(pgn)).value(), "2027.01.02"), pgn);

  Type("resign");
  EXPECT_EQ(DescribeEnding(Restore(FormatSavedGame(game, "")).value()),
            "White wins: Black resigned.");
  EXPECT_EQ(Restore(absl::StrReplaceAll(pgn, {{"Level \"9", "Level \"99"}})).status().message(),
            "the saved game's WaggleLevel tag may not be \"99\"");
  EXPECT_FALSE(Restore(absl::StrReplaceAll(pgn, {{"Play \"1", "Play \"2"}})).ok());
}

TEST_F(SessionTest, TheFirstVersionOfTheFormatStillOpens) {
  game = Restore(R"([GameType "Base"]
[WagglePlay "1"]
[WaggleSide "White"]
[WaggleLevel "3"]
[TimeControl "600+5"]
[MoveTime "30"]
[TurnTimeUsed "4.000s"]

1. wA1
{2.500s}
)")
             .value();
  EXPECT_EQ(game.players().engine, Color::kWhite);
  EXPECT_EQ(game.players().level, 3);
  EXPECT_EQ(Clock(Color::kWhite), absl::Seconds(602.5));
  EXPECT_EQ(game.control().move_time, absl::Seconds(30));
  EXPECT_EQ(game.time_spent(), absl::Seconds(4));
}

TEST_F(SessionTest, SavingReplacesOnlyWhatThisSittingWrote) {
  Start(kRowGame);
  folder.Write("waggle-game-1.pgn", "an earlier game");
  folder.Write("notes.txt", "notes");
  EXPECT_THAT(Type("save"), HasSubstr("Saved in waggle-game-2.pgn."));
  EXPECT_THAT(Type("save notes.txt"), HasSubstr("Not saved: notes.txt already exists"));
  EXPECT_THAT(Type("save no/such.pgn"), HasSubstr("Not saved: cannot write no/such.pgn"));
  EXPECT_THAT(Type("save copy.pgn;wQ \\wA1;save ./copy.pgn"), HasSubstr("Saved in ./copy.pgn."));
  EXPECT_THAT(folder.Read("copy.pgn"), HasSubstr("5. wQ \\wA1"));

  folder.Write("waggle-game-2.pgn", "changed by someone else");
  EXPECT_THAT(Type("save"), HasSubstr("Saved in waggle-game-3.pgn."));
  EXPECT_EQ(folder.Read("waggle-game-1.pgn"), "an earlier game");
  EXPECT_EQ(folder.Read("waggle-game-2.pgn"), "changed by someone else");
  EXPECT_EQ(folder.Read("notes.txt"), "notes");
  EXPECT_THAT(folder.Names(), ElementsAre("copy.pgn", "notes.txt", "waggle-game-1.pgn",
                                          "waggle-game-2.pgn", "waggle-game-3.pgn"));
}

TEST_F(SessionTest, ACopyTakesOverFromAFileThatCannotBeWritten) {
  SaveFiles elsewhere(folder.path() + "/missing", "");
  EXPECT_FALSE(elsewhere.Save(game).ok());
  EXPECT_TRUE(elsewhere.SaveCopy(game, folder.path() + "/copy.pgn").ok());
  Reply("wA1");
  EXPECT_TRUE(elsewhere.Save(game).ok());
  EXPECT_THAT(folder.Read("copy.pgn"), HasSubstr("1. wA1"));
}

}  // namespace
}  // namespace waggle
