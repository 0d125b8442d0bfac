// Compares the generator and Position with the reference, on known and on random games.
// --gtest_random_seed=N plays other random games.

#include "engine/movegen.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "engine/notation.h"
#include "engine/random.h"
#include "tests/engine/playout.h"
#include "tests/engine/reference_game.h"
#include "tests/engine/vectors.h"

namespace waggle {
namespace {

using reference::ReferenceGame;

// What a test's games came upon, to show that it tested what it is named for.
struct Coverage {
  std::set<GameState> states;
  std::set<Verb> verbs;
  std::set<std::pair<int, int>> board_changes;
  int tallest_stack = 0;
  int most_holes = 0;
};

template <typename Moves>
std::set<std::string> Spell(const Position& position, const Moves& moves) {
  std::set<std::string> spellings;
  for (const Move move : moves) spellings.insert(FormatMove(position, move));
  return spellings;
}

// Legal moves with one part changed, some to cells that a board which wraps would take for the
// same.
std::vector<Move> NearMisses(const std::vector<Move>& moves, Random& random) {
  constexpr int kRounds = 12;
  const auto pick = [&](const auto& items) { return items[RandomBelow(random, items.size())]; };
  std::vector<Move> misses = {Move::Pass()};
  for (int round = 0; round < kRounds && !moves.empty(); ++round) {
    const Move move = pick(moves);
    if (move.is_pass()) break;
    const Verb verb =
        pick(std::array{Verb::kPlace, Verb::kMove, Verb::kPull, Verb::kSwap, Verb::kPush});
    const auto piece = static_cast<Piece>(RandomBelow(random, kPieceIdCount));
    const int side = pick(std::array{kSmallBoard, kMediumBoard, kLargeBoard});
    const Cell step = pick(kSteps);
    misses.emplace_back(verb, move.piece(), move.cell());
    misses.emplace_back(move.verb(), piece, move.cell());
    misses.emplace_back(move.verb(), move.piece(), pick(moves).cell());
    misses.emplace_back(move.verb(), move.piece(), move.cell() + step);
    misses.emplace_back(move.verb(), move.piece(),
                        move.cell() + Cell(step.x() * side, step.y() * side));
  }
  return misses;
}

void CheckGenerators(const Position& position, const std::set<Move>& expected, Random& random) {
  const std::vector<Move> moves = LegalMoves(position);
  ASSERT_EQ(moves.size(), std::set(moves.begin(), moves.end()).size()) << "a move is listed twice";
  ASSERT_TRUE(std::set(moves.begin(), moves.end()) == expected)
      << testing::PrintToString(Spell(position, moves)) << " should be\n"
      << testing::PrintToString(Spell(position, expected));
  std::vector<Move> probes = NearMisses(moves, random);
  probes.insert(probes.end(), moves.begin(), moves.end());
  for (const InstructionSet set : SupportedInstructionSets()) {
    SCOPED_TRACE(InstructionSetName(set));
    const MoveGenerator& generator = GeneratorFor(set);
    MoveList list;
    generator.list(position, list);
    ASSERT_TRUE(std::ranges::equal(list, moves));
    ASSERT_EQ(generator.count(position), static_cast<int>(moves.size()));
    for (const Move probe : probes) {
      ASSERT_EQ(generator.is_legal(position, probe), expected.contains(probe))
          << VerbName(probe.verb()) << " piece " << Index(probe.piece()) << " to "
          << probe.cell().x() << "," << probe.cell().y();
    }
  }
}

void CheckBoardAndKey(const Position& position, const reference::Board& board) {
  Key key = SideKey(position.side_to_move());
  PieceSet pieces;
  for (const auto& [cell, stack] : board.stacks()) {
    ASSERT_EQ(position.TopAt(cell), stack.back());
    int level = 0;
    for (const Piece piece : stack) {
      ASSERT_EQ(position.CellOf(piece), cell);
      ASSERT_EQ(position.LevelOf(piece), ++level);
      key ^= PieceKey(piece, cell, level);
      pieces.Add(piece);
    }
  }
  ASSERT_TRUE(position.on_board() == pieces);
  ASSERT_EQ(position.repetition_key(), key);
}

// Also holds the generator's own recursion, which may cross to another board, to single steps.
void CheckEachMove(const Position& position) {
  Position scratch = position;
  uint64_t replies = 0;
  for (const Move move : LegalMoves(position)) {
    const std::string text = FormatMove(position, move);
    const absl::StatusOr<Move> read = ParseMove(position, text);
    ASSERT_TRUE(read.ok() && *read == move) << text << " does not read back: " << read.status();
    const Position::Undo undo = scratch.Make(move);
    replies += GeneratorFor().count(scratch);
    scratch.Unmake(move, undo);
  }
  ASSERT_TRUE(scratch == position) << "undo left a trace";
  for (const InstructionSet set : SupportedInstructionSets()) {
    ASSERT_EQ(GeneratorFor(set).count_leaves(scratch, 2), replies) << InstructionSetName(set);
    ASSERT_TRUE(scratch == position) << "counting left a trace";
  }
}

class RandomGames : public testing::Test {
 protected:
  // Plays a game, and checks each of its positions on the way there and back.
  void Check(GameType type, const Taste& taste, int plies) {
    const Game played = PlayOut(type, taste, plies, random_);
    Game game(type);
    ReferenceGame reference(type);
    std::vector<Position> positions;
    for (const Move move : played.moves()) {
      if (HasFailure()) return;
      positions.push_back(game.position());
      CheckPosition(game, reference);
      game.Play(move);
      reference.Play(move);
      coverage_.verbs.insert(move.verb());
      coverage_.board_changes.emplace(positions.back().board_side(), game.position().board_side());
    }
    CheckPosition(game, reference);
    for (; !positions.empty(); positions.pop_back()) {
      game.Undo();
      ASSERT_TRUE(game.position() == positions.back()) << FormatGameString(game);
    }
  }

  // Calls `check_games` at least `rounds` times, and until the games have come upon all that they
  // are meant to.
  void Repeat(int rounds, const std::function<void()>& check_games,
              const std::function<bool(const Coverage&)>& is_enough) {
    constexpr int kMostExtraRounds = 2000;
    for (int round = 0; (round < rounds || !is_enough(coverage_)) && !HasFailure(); ++round) {
      ASSERT_LT(round, rounds + kMostExtraRounds) << "the games miss what they are meant to test";
      check_games();
    }
  }

  GameType AnyType() { return RandomGameType(random_); }

 private:
  void CheckPosition(const Game& game, const ReferenceGame& reference) {
    SCOPED_TRACE(FormatGameString(game));
    const Position& position = game.position();
    EXPECT_EQ(game.state(), reference.state());
    CheckBoardAndKey(position, reference.board());
    CheckGenerators(position, reference.Moves(), random_);
    CheckEachMove(position);
    coverage_.states.insert(game.state());
    coverage_.most_holes = std::max(coverage_.most_holes, CountHoles(position));
    for (const Piece piece : position.on_top()) {
      coverage_.tallest_stack = std::max(coverage_.tallest_stack, position.LevelOf(piece));
    }
  }

  Random random_ = SeededRandom(GTEST_FLAG_GET(random_seed));
  Coverage coverage_;
};

bool HasEveryAbility(const Coverage& seen) {
  return seen.verbs.contains(Verb::kPull) && seen.verbs.contains(Verb::kSwap) &&
         seen.verbs.contains(Verb::kPush);
}

bool CrossesBothWays(const Coverage& seen, int side, int other_side) {
  return seen.board_changes.contains({side, other_side}) &&
         seen.board_changes.contains({other_side, side});
}

TEST_F(RandomGames, WithEachOptionalPieceAlone) {
  const auto check_games = [&] {
    for (const Kind kind : kAllKinds - kBaseKinds) {
      Check({kBaseKinds | KindSet{kind}, AnyType().queen_first}, AnyHive, 60);
    }
  };
  Repeat(2, check_games, HasEveryAbility);
}

TEST_F(RandomGames, OfRandomTypes) {
  const auto check_game = [&] { Check(AnyType(), AnyHive, 80); };
  Repeat(16, check_game, HasEveryAbility);
}

TEST_F(RandomGames, ThatEndInEveryWay) {
  const auto check_game = [&] { Check(AnyType(), Sieges, 60); };
  Repeat(20, check_game, [](const Coverage& seen) {
    return seen.states.contains(GameState::kWhiteWins) &&
           seen.states.contains(GameState::kBlackWins) && seen.states.contains(GameState::kDraw);
  });
}

TEST_F(RandomGames, WithRingsAndGates) {
  const auto check_games = [&] {
    for (const KindSet kinds : {kBaseKinds, kStandardKinds, kAllKinds}) {
      Check({kinds}, Rings, 100);
      Check({kinds}, Gates, 100);
    }
  };
  Repeat(1, check_games, [](const Coverage& seen) { return seen.most_holes >= 4; });
}

TEST_F(RandomGames, WithStacksThatBlockClimbs) {
  const auto check_games = [&] {
    for (const KindSet kinds : {kStandardKinds, kAllKinds}) Check({kinds}, CrowdedStacks, 120);
  };
  Repeat(2, check_games, [](const Coverage& seen) { return seen.tallest_stack >= 3; });
}

TEST_F(RandomGames, WithTheTallestStack) {
  const auto check_game = [&] {
    Check({kStandardKinds | KindSet{Kind::kEcho}}, OneTallStack, 120);
  };
  Repeat(2, check_game, [](const Coverage& seen) { return seen.tallest_stack == kMaxStackHeight; });
}

TEST_F(RandomGames, AtTheEdgeOfTheSmallBoard) {
  const auto check_games = [&] {
    for (const Direction along : {Direction::kEast, Direction::kSouthEast}) {
      const Taste taste = Extents(along, {14, 14, 15, 13}, 10);
      Check({kStandardKinds}, taste, 100);
      Check({kAllKinds}, taste, 140);
    }
  };
  Repeat(1, check_games, [](const Coverage& seen) {
    return CrossesBothWays(seen, kSmallBoard, kMediumBoard) && HasEveryAbility(seen);
  });
}

TEST_F(RandomGames, InLongLines) {
  const auto check_games = [&] {
    for (const Direction along : {Direction::kEast, Direction::kSouthEast}) {
      Check({kAllKinds}, Extents(along, {30, 30, 30, 30, 31, 29, 31, kMaxPieces}, 12), 108);
    }
  };
  Repeat(1, check_games,
         [](const Coverage& seen) { return CrossesBothWays(seen, kMediumBoard, kLargeBoard); });
}

TEST(KnownPositions, HaveTheKnownStateAndMoves) {
  const auto rows = ReadVectors("moves.tsv");
  ASSERT_FALSE(rows.empty());
  Random random = SeededRandom(0);
  for (const std::vector<std::string>& row : rows) {
    SCOPED_TRACE(row[0] + " " + row[1]);
    const absl::StatusOr<Game> game = ParseGameString(row[1]);
    ASSERT_TRUE(game.ok()) << game.status();
    const std::string written = FormatGameString(*game);
    EXPECT_TRUE(row[1].starts_with(written.substr(0, written.find(']'))));

    std::set<Move> known;
    for (const absl::string_view text : absl::StrSplit(row[2], ';', absl::SkipEmpty())) {
      const absl::StatusOr<Move> move = ParseMove(game->position(), text);
      ASSERT_TRUE(move.ok()) << text << ": " << move.status();
      known.insert(*move);
    }
    CheckGenerators(game->position(), known, random);

    ReferenceGame reference(game->type());
    for (const Move move : game->moves()) reference.Play(move);
    EXPECT_TRUE(reference.Moves() == known);
  }
}

}  // namespace
}  // namespace waggle
