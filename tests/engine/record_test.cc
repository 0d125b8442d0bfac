// Reading and writing game files.

#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/random.h"
#include "engine/record/pgn_writer.h"
#include "engine/record/reader.h"
#include "engine/record/transcriber.h"
#include "tests/engine/playout.h"

namespace waggle {
namespace {

using Lines = std::vector<std::string>;

std::vector<Transcript> Transcribe(const std::string& text) {
  std::istringstream input(text);
  RecordReader reader(input);
  std::vector<Transcript> transcripts;
  while (std::optional<Transcript> transcript = reader.Next()) transcripts.push_back(*transcript);
  return transcripts;
}

// The GameString of each game, or its error.
Lines Read(const std::string& text) {
  Lines lines;
  for (const Transcript& transcript : Transcribe(text)) {
    const absl::StatusOr<GameRecord> record = Replay(transcript);
    lines.push_back(record.ok() ? FormatGameString(record->game)
                                : std::string(record.status().message()));
  }
  return lines;
}

GameRecord ReadFirst(const std::string& text) { return Replay(Transcribe(text).at(0)).value(); }

std::string Canonical(absl::string_view game) {
  return FormatGameString(ParseGameString(game).value());
}

// One game in each format.
constexpr absl::string_view kMoves = R"(Base+M;;;wB1;bM wB1-;wQ \wB1;bQ bM\;wQ wB1/;bQ bM-)";
constexpr const char* kPgn = R"([GameType "Base+M"]
[White "Zoë"]
[Result "BlackWins"]

{Before the game}
1. wB1
2. bM wB1-
{Two
lines}
3. wQ \wB1
4. bQ bM\
5. wQ wB1/
6. bQ bM-

BlackWins
)";
constexpr const char* kSgf = R"((;
GM[27]VV[1]
SU[Hive-M 2 0 101]
DT[Tue Mar 04 18:30:00 CET 2025]
RE[Ann B vann spelet]
P0[id "Ann"]
P1[id "Ann B"]
; P0[0 Start P0]
; P0[1 pick w 3 B1]
; P0[2 dropb b1 N 13 .]
; P0[3 done]TM[900]
; P1[4 Move B bM1 O 13 wB1-]C[Solid \[so far\] :)]
; P1[5 Done ]
; P0[6 dropb wA1 M 13 -wB1]
; P0[7 pickb M 13 wA1]
; P0[8 dropb q N 14 \\wB1]
; P-1[vcr:@-1 doScrollTo 99999]
; P0[9 done]
; P1[10 movedone B Q O 12 bM\\]
; P0[11 dropb wQ O 14 wB1/]
; P0[12 done]
; P1[13 dropb bQ P 13 bM-]
; P1[14 done]
;
P0[time 0:01:00 ]
)
)";

// kSgf, with more turns.
std::string SgfWith(absl::string_view nodes) {
  return absl::StrReplaceAll(kSgf, {{"P0[time 0:01:00 ]", nodes}});
}

TEST(Records, FormatsMayBeMixedInOneFile) {
  EXPECT_EQ(Read(absl::StrCat("# Four games\n", kMoves, "\n", kPgn, kSgf, kMoves)),
            Lines(4, Canonical(kMoves)));
}

TEST(Records, TheWayAFileWasSavedMakesNoDifference) {
  for (const std::string clean : {kPgn, kSgf}) {
    const std::string twice = absl::StrCat("\xEF\xBB\xBF", clean, "\xEF\xBB\xBF", clean);
    for (const char* line_end : {"\n", "\r\n", "\r", " \t\n\n"}) {
      const std::string text = absl::StrReplaceAll(twice, {{"\n", line_end}});
      EXPECT_EQ(Read(text), Lines(2, Canonical(kMoves)));
      EXPECT_EQ(ReadFirst(text).tags.all(), ReadFirst(clean).tags.all());
    }
    EXPECT_EQ(Read(absl::AsciiStrToUpper(clean)), Lines{Canonical(kMoves)});
    EXPECT_EQ(Read(clean.substr(0, clean.size() - 1)), Lines{Canonical(kMoves)});
  }
}

TEST(Records, AQueenOpeningChangesTheType) {
  EXPECT_EQ(Read("1. wS1\n2. bQ wS1-"), Lines{"Base+QueenFirst;InProgress;White[2];wS1;bQ wS1-"});
}

TEST(Records, PiecesAreRenumberedAsTheyEnter) {
  EXPECT_EQ(Read("Base;;;wG3;bA2 wG3-;wG1 -wG3;bA1 bA2-;wG2 -wG1;bQ bA1-"),
            Lines{Canonical("Base;;;wG1;bA1 wG1-;wG2 -wG1;bA2 bA1-;wG3 -wG2;bQ bA2-")});
  EXPECT_TRUE(absl::StrContains(Read("Base;;;wG2;bA1 wG1-")[0], "is not on the board"));
}

TEST(Records, TheAllowancesNeedNoSpaceInAMove) {
  EXPECT_EQ(Read("Base;wA1;bQ-wA1"), Lines{Canonical("Base+QueenFirst;wA1;bQ -wA1")});
  EXPECT_EQ(Read("Base;wA1;bG2-wA1"), Lines{Canonical("Base;wA1;bG1 -wA1")});
}

TEST(Records, ARemarkMayFollowAnUnfinishedGame) {
  EXPECT_EQ(Read("1. wA1\n# To be continued\nBase"),
            (Lines{Canonical("Base;wA1"), Canonical("Base")}));
}

TEST(Records, ALineEndsBeforeItsLastSpaces) {
  std::istringstream input("1. wA1 \t \n");
  Scanner scanner(input);
  ASSERT_TRUE(scanner.NextLine());
  EXPECT_EQ(scanner.rest(), "1. wA1");
}

TEST(Records, AGameWithTheMostTagsReadsBack) {
  std::string text;
  for (int i = 0; i < Transcriber::kMaxTags; ++i) absl::StrAppend(&text, "[Tag", i, " \"x\"]\n");
  EXPECT_EQ(Read(FormatPgn(ReadFirst(text))), Lines{Canonical("Base")});
  EXPECT_TRUE(absl::StrContains(Read(text + "[More \"x\"]").at(0), "limit of 1000 tags"));
}

TEST(Records, PlayMayGoOnPastARepetition) {
  const std::string shuffle = R"(;wQ \wB1;bQ bM\;wQ wB1/;bQ bM-)";
  const std::string game = absl::StrCat(kMoves, shuffle, shuffle, ";wA1 -wB1");
  EXPECT_EQ(Read(game), Lines{Canonical(game)});
}

TEST(Records, AForcedPassMayBeLeftOut) {
  constexpr absl::string_view kShutOut =
      R"(Base;;;wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wB1 -wQ;bQ bS1\;wA1 wB1\;bQ wS1\;wB2 wA1\;bQ wA1-;wA1 bS1-;pass;wS2 wA1-)";
  EXPECT_EQ(Read(absl::StrReplaceAll(kShutOut, {{";pass", ""}})), Lines{Canonical(kShutOut)});
}

TEST(Records, DamageIsLocatedAndSparesTheOtherGames) {
  const std::string good = Canonical(kMoves);
  const auto damage = [&](const char* game, absl::string_view from, absl::string_view to) {
    const Lines lines = Read(absl::StrCat(game, absl::StrReplaceAll(game, {{from, to}}), game));
    EXPECT_EQ(lines, (Lines{good, lines.at(1), good})) << from;
    return lines.at(1);
  };
  EXPECT_EQ(damage(kPgn, R"(bQ bM\)", "bQ wA1-"),
            R"(game 2, line 26: move 4, "bQ wA1-": wA1 is not on the board)");
  EXPECT_EQ(damage(kPgn, "lines}", ""), "game 2, line 23: the comment has no closing brace");
  EXPECT_EQ(damage(kPgn, "ë\"]", ""),
            R"(game 2, line 17: the tag is not of the form [Name "value"])");
  EXPECT_EQ(damage(kPgn, " bQ bM-\n\nBlackWins", ""),
            "game 2, line 28: the move number has no move after it");
  EXPECT_EQ(damage(kSgf, "]\n)", "]"), "game 2, line 51: the game has no closing parenthesis");
  EXPECT_EQ(damage(kSgf, "[9 done]", "[9 do"),
            "game 2, line 44: the property has no closing bracket");
  EXPECT_EQ(damage(kSgf, "Hive-M", "Hive-Ultimate"),
            R"(game 2, line 29: the variant "hive-ultimate" is not supported)");
  EXPECT_EQ(damage(kSgf, "GM[27]", "GM[1]"),
            "game 2, line 28: the game is not Hive, which is GM[27]");
  EXPECT_EQ(damage(kSgf, kSgf, "junk\nmore\n"),
            R"(game 2, line 27: "junk" does not start a GameString, a PGN or an SGF game)");
}

TEST(Records, AGameCutShortAtAnyByteSparesTheNext) {
  for (const std::string game : {kPgn, kSgf}) {
    for (size_t length = 0; length < game.size(); ++length) {
      EXPECT_EQ(Read(absl::StrCat(game.substr(0, length), "\n", game)).back(), Canonical(kMoves))
          << game.substr(0, length);
    }
  }
}

TEST(Records, InputPastALimitIsRefused) {
  const auto repeat = [](int count, absl::string_view text) {
    std::string repeated;
    for (int i = 0; i < count; ++i) absl::StrAppend(&repeated, text);
    return repeated;
  };
  EXPECT_EQ(Read("Base;;" + repeat(kMaxGamePlies + 1, ";pass")),
            Lines{"game 1, line 1: the game is longer than the limit of 20000 plies"});
  EXPECT_EQ(Read("{" + std::string(size_t{9} << 20U, 'x') + "}"),
            Lines{"game 1, line 1: the game's text is longer than the limit of 8 MiB"});
  EXPECT_TRUE(absl::StrContains(Read(std::string("\xFF\xFE[\0G\0\n\0", 8)).back(), "UTF-16"));
}

TEST(Pgn, KeepsTagsCommentsAndAResultThatTheBoardDoesNotShow) {
  const GameRecord record = ReadFirst(kPgn);
  EXPECT_EQ(record.tags.Get("white"), "Zoë");
  EXPECT_EQ(record.comments, (Comments{{0, "Before the game"}, {2, "Two\nlines"}}));
  EXPECT_EQ(record.Outcome(), GameState::kBlackWins);
}

TEST(Pgn, ReadsTheDialectOfHivegameCom) {
  const auto game = [](absl::string_view result) {
    return absl::StrCat("[GameType \"Base+M\"]\n[Date \"04-Mar-2025_18:30:00\"]\n[Result \"",
                        result, "\"]\n\n1. wM1 \n2. bM1 wM1-\n\n", result, "\n");
  };
  for (const char* result : {"Unkown", "Adjudicated", "no such result"}) {
    EXPECT_EQ(Read(game(result)), Lines{"Base+M;InProgress;White[2];wM;bM wM-"});
    EXPECT_EQ(ReadFirst(game(result)).result, std::nullopt);
  }
  EXPECT_EQ(ReadFirst(game("1-0")).result, GameState::kWhiteWins);
  EXPECT_EQ(ReadFirst(game("0-1")).result, GameState::kBlackWins);
  EXPECT_EQ(ReadFirst(game("1/2-1/2")).result, GameState::kDraw);
  EXPECT_EQ(ReadFirst(game("1-0")).tags.Get("Date"), "2025.03.04");
}

TEST(Pgn, ReadsTagsThatMzingaLeavesUnescaped) {
  EXPECT_EQ(ReadFirst(R"([Site "C:\games\"])").tags.Get("Site"), R"(C:\games\)");
}

TEST(Pgn, IsWrittenInMzingasDialect) {
  EXPECT_EQ(FormatPgn(ReadFirst("[Extra \"x\"] [White \"Ann\"] 1. wA1 {0.12s} 2. bA1 wA1- 1-0")),
            "[GameType \"Base\"]\n[Date \"\"]\n[Event \"\"]\n[Site \"\"]\n[Round \"\"]\n"
            "[White \"Ann\"]\n[Black \"\"]\n[Result \"WhiteWins\"]\n[Extra \"x\"]\n\n"
            "1. wA1\n{0.12s}\n2. bA1 wA1-\n\nWhiteWins\n\n");
}

TEST(Pgn, TextStaysText) {
  GameRecord record;
  record.tags.Set("White", "a\"]\n[Result \"Draw\"]");
  record.tags.Set("Black", R"(\" \\ \)");
  record.comments[0] = "} 1. wA1 {\n[GameType \"Base+M\"]\rWhiteWins";
  const std::string pgn = FormatPgn(record);
  EXPECT_EQ(Read(pgn), Lines{"Base;NotStarted;White[1]"});
  const GameRecord again = ReadFirst(pgn);
  EXPECT_EQ(again.tags.Get("White"), "a\"] [Result \"Draw\"]");
  EXPECT_EQ(again.tags.Get("Black"), record.tags.Get("Black"));
  EXPECT_EQ(again.comments.at(0), ") 1. wA1 (\n[GameType \"Base+M\"]\nWhiteWins");
}

TEST(Pgn, RandomGamesReadBackAsThemselves) {
  Random random = SeededRandom(1);
  std::string file;
  Lines games;
  for (int plies = 0; plies < 100; ++plies) {
    const Game game = PlayOut(RandomGameType(random), AnyHive, plies, random);
    file += FormatPgn({.game = game});
    games.push_back(FormatGameString(game));
  }
  EXPECT_EQ(Read(file), games);
}

TEST(Pgn, TellsWhereEachCompleteGameEnds) {
  const std::string game = FormatPgn(ReadFirst(kPgn));
  for (size_t length = 1; length <= game.size(); ++length) {
    const std::vector<Transcript> transcripts = Transcribe(game + game.substr(0, length));
    ASSERT_EQ(transcripts.size(), 2U);
    EXPECT_TRUE(transcripts[0].is_complete);
    EXPECT_EQ(transcripts[0].end_offset, std::ssize(game));
    EXPECT_EQ(transcripts[1].is_complete, length >= game.size() - 1) << length;
  }
}

TEST(Sgf, KeepsThePlayersTheDateAndComments) {
  const GameRecord record = ReadFirst(kSgf);
  EXPECT_EQ(record.tags.Get("White"), "Ann");
  EXPECT_EQ(record.tags.Get("Black"), "Ann B");
  EXPECT_EQ(record.comments, (Comments{{2, "Solid [so far] :)"}}));
  for (const char* date : {"Tue Mar 04 18:30:00 CET 2025", "4 March 2025", "March 4, 2025"}) {
    EXPECT_EQ(ReadFirst(absl::StrCat("(;DT[", date, "])")).tags.Get("Date"), "2025.03.04") << date;
  }
}

TEST(Sgf, FindsTheResult) {
  EXPECT_EQ(ReadFirst(kSgf).result, GameState::kBlackWins);
  EXPECT_EQ(ReadFirst(SgfWith("RE[Game won by Ann]")).result, GameState::kWhiteWins);
  EXPECT_EQ(ReadFirst(SgfWith("RE[Game won by Annie]")).result, std::nullopt);
  EXPECT_EQ(ReadFirst(SgfWith("RE[The game is a draw]")).result, GameState::kDraw);
  EXPECT_EQ(ReadFirst(SgfWith("P1[15 resign];P1[16 done]")).result, GameState::kWhiteWins);
  EXPECT_EQ(ReadFirst(SgfWith("P0[offerdraw];P0[done];P1[acceptdraw];P1[done]")).result,
            GameState::kDraw);
}

TEST(Sgf, ButtonsAndMovesTakenBackAreNotMoves) {
  for (const char* nodes :
       {"P0[offerdraw];P0[done];P1[declinedraw];P1[done]", "P0[resign];P0[done]",
        "P0[dropb wA1 M 13 -wB1];P0[reset]", "P0[dropb wQ O 14 wB1/]", "P1[done]"}) {
    EXPECT_EQ(Read(SgfWith(nodes)), Lines{Canonical(kMoves)}) << nodes;
  }
}

TEST(Sgf, ABareDoneIsAPass) {
  const std::vector<WrittenMove> moves = Transcribe(SgfWith("P0[15 done]")).at(0).moves;
  ASSERT_EQ(moves.size(), 7U);
  EXPECT_EQ(moves.back().text, "pass");
}

TEST(Sgf, ADotIsResolvedByTheCoordinates) {
  EXPECT_EQ(Read(SgfWith("P0[movedone W wB1 O 13 .];P1[movedone B bA1 Q 13 .]")),
            Lines{Canonical(absl::StrCat(kMoves, ";wB1 bM;bA1 bQ-"))});
}

TEST(Sgf, OnlyTheFirstVariationIsRead) {
  EXPECT_EQ(Read(SgfWith("(;P0[movedone W wA1 M 13 -wB1])(;P0[movedone W wG1 M 13 -wB1])")),
            Lines{Canonical(absl::StrCat(kMoves, ";wA1 -wB1"))});
}

}  // namespace
}  // namespace waggle
