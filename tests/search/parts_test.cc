// The search's table and its use of time.

#include <gtest/gtest.h>

#include "engine/random.h"
#include "search/budget.h"
#include "search/parameters.h"
#include "search/table.h"
#include "tests/engine/playout.h"

namespace waggle {
namespace {

using absl::Milliseconds;
using absl::Seconds;

constexpr absl::Duration kOverhead = Milliseconds(10);

TEST(TableTest, ReturnsWhatWasStoredUntilItIsCleared) {
  TranspositionTable table;
  ASSERT_TRUE(table.Resize(1).ok());
  // Enough games for the ages to wrap round.
  for (uint64_t game = 0; game < 2'500; ++game) {
    table.StartSearch(1);
    EXPECT_FALSE(table.Find(Scramble(game - 1)).has_value());
    table.Store(Scramble(game), {StoredMove(5), Score::LossIn(7), Score(-123), 9, Bound::kAtMost});
    const std::optional<TableEntry> entry = table.Find(Scramble(game));
    ASSERT_TRUE(entry.has_value());
    EXPECT_EQ(entry->move.bits(), 5);
    EXPECT_EQ(entry->score, Score::LossIn(7));
    EXPECT_EQ(entry->static_score, Score(-123));
    EXPECT_EQ(entry->depth, 9);
    EXPECT_EQ(entry->bound, Bound::kAtMost);
    table.Clear();
  }
}

TEST(TableTest, EveryStoredMoveComesBackAsItself) {
  Random random = SeededRandom(1);
  const Game game = PlayOut({kAllKinds}, Extents(Direction::kSouthWest, {8, 36}, 40), 90, random);
  Position position(game.type());
  for (const Move played : game.moves()) {
    for (const Move move : LegalMoves(position))
      ASSERT_EQ(StoredMove(position, move).In(position), move);
    position.Make(played);
  }
}

TEST(TimeTest, AMoveKeepsBackTheOverheadButAtMostATenth) {
  EXPECT_EQ(AllowTime({.move_time = Seconds(1)}, kOverhead).maximum, Milliseconds(990));
  EXPECT_EQ(AllowTime({.move_time = Milliseconds(20)}, kOverhead).maximum, Milliseconds(18));
  EXPECT_EQ(AllowTime({.depth = 3}, kOverhead).maximum, absl::InfiniteDuration());
}

TEST(TimeTest, AClockSurvivesTheWorstCaseOfEveryMove) {
  for (const std::optional<int> period :
       {std::optional<int>(), std::optional(1), std::optional(40)}) {
    const absl::Duration increment = period ? absl::ZeroDuration() : Milliseconds(10);
    absl::Duration remaining = Seconds(1);
    for (int move = 0; move < 400; ++move) {
      const std::optional<int> to_go =
          period ? std::optional(*period - move % *period) : std::nullopt;
      remaining -=
          AllowTime({.clock = PlayerClock{remaining, increment, to_go}}, kOverhead).maximum +
          Milliseconds(1);
      ASSERT_GT(remaining, absl::ZeroDuration());
      remaining += to_go == 1 ? Seconds(1) : increment;
    }
  }
}

TEST(TimeTest, AClockIsSharedAmongTheMovesToCome) {
  const auto target = [](const PlayerClock& clock) {
    return AllowTime({.clock = clock}, kOverhead).target;
  };
  EXPECT_GT(target({.remaining = Seconds(60)}), Seconds(1));
  EXPECT_LT(target({.remaining = Seconds(60)}), Seconds(6));
  EXPECT_GT(target({Seconds(60), Seconds(2)}), target({.remaining = Seconds(60)}) + Seconds(1));
  EXPECT_GT(target({.remaining = Seconds(60), .moves_to_go = 2}), Seconds(20));
}

TEST(ParametersTest, AreSetByName) {
  SearchParameters parameters;
  EXPECT_TRUE(parameters.Set("null_margin=77").ok());
  EXPECT_EQ(parameters.null_margin, 77);
  EXPECT_FALSE(parameters.Set("null_margin").ok());
  EXPECT_FALSE(parameters.Set("nothing=1").ok());
}

}  // namespace
}  // namespace waggle
