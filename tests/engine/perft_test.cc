#include "engine/perft.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <limits>
#include <string>
#include <thread>
#include <vector>

#include "engine/game.h"
#include "engine/movegen.h"
#include "tests/engine/vectors.h"

namespace waggle {
namespace {

constexpr uint64_t kBaseLeavesAtDepth5 = 516'240;

// Checks each count of data/perft.tsv that is at most `most_leaves`.
void CheckKnownCounts(uint64_t most_leaves, const PerftOptions& options) {
  const auto rows = ReadVectors("perft.tsv");
  ASSERT_FALSE(rows.empty());
  for (const std::vector<std::string>& row : rows) {
    const Game game = ParseGameString(row[0]).value();
    int depth = 0;
    for (const absl::string_view count : absl::StrSplit(row[1], ' ')) {
      const uint64_t leaves = std::stoull(std::string(count));
      if (leaves > most_leaves) break;
      EXPECT_EQ(Perft(game.position(), ++depth, options).value().leaves, leaves)
          << row[0] << " at depth " << depth;
    }
  }
}

TEST(Perft, MatchesTheShallowKnownCountsOnEachInstructionSet) {
  for (const InstructionSet set : SupportedInstructionSets()) {
    SCOPED_TRACE(InstructionSetName(set));
    CheckKnownCounts(1'000'000, {.instruction_set = set});
  }
}

TEST(Perft, MatchesTheKnownCountsWithThreadsSharingASmallTable) {
  CheckKnownCounts(3'000'000, {.threads = 3, .table_mib = 1});
}

// Takes minutes; docs/building.md has the command.
TEST(Perft, DISABLED_MatchesEveryKnownCount) {
  const int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  CheckKnownCounts(std::numeric_limits<uint64_t>::max(), {.threads = threads});
}

TEST(Perft, CountsOneLeafAtDepthZero) {
  const PerftResult result = Perft(Position(), 0).value();
  EXPECT_EQ(result.leaves, 1U);
  EXPECT_TRUE(result.branches.empty());
}

TEST(Perft, DividesTheCountByFirstMove) {
  const Game game = ParseGameString("Base+P;;;wP;bA1 wP-;wQ -wP;bQ bA1-").value();
  const std::vector<Move> moves = LegalMoves(game.position());
  const PerftResult result = Perft(game.position(), 5, {.threads = 2, .table_mib = 1}).value();
  ASSERT_EQ(result.branches.size(), moves.size());
  for (size_t index = 0; index < moves.size(); ++index) {
    Position position = game.position();
    position.Make(moves[index]);
    EXPECT_EQ(result.branches[index].move, moves[index]);
    EXPECT_EQ(result.branches[index].leaves, GeneratorFor().count_leaves(position, 4));
  }
}

TEST(Perft, ShardsAddUpWhateverTheirOptions) {
  for (const int depth : {0, 1, 2, 5}) {
    for (const int count : {2, 7, 100}) {
      uint64_t sum = 0;
      for (int number = 1; number <= count; ++number) {
        const PerftOptions options = {
            .threads = 1 + number % 3, .table_mib = number % 2, .shard = {number, count}};
        const uint64_t leaves = Perft(Position(), depth, options).value().leaves;
        EXPECT_LE(leaves, 2 * kBaseLeavesAtDepth5 / count);
        sum += leaves;
      }
      EXPECT_EQ(sum, Perft(Position(), depth).value().leaves) << depth << " in " << count;
    }
  }
}

TEST(Perft, StopsACountThatWouldNeverEnd) {
  std::atomic<bool> stop = false;
  const PerftOptions options = {.threads = 2,
                                .table_mib = 1,
                                .stop = &stop,
                                .on_progress = [&](const PerftProgress&) { stop = true; },
                                .progress_interval = absl::Milliseconds(1)};
  EXPECT_TRUE(Perft(Position(), kMaxPerftDepth, options).value().stopped);
}

TEST(Perft, ReportsGrowingProgress) {
  PerftProgress latest;
  const auto note = [&](const PerftProgress& progress) {
    EXPECT_GE(progress.fraction_done, latest.fraction_done);
    EXPECT_GE(progress.leaves, latest.leaves);
    latest = progress;
  };
  const PerftResult result =
      Perft(Position(), 5, {.on_progress = note, .progress_interval = absl::ZeroDuration()})
          .value();
  EXPECT_FALSE(result.stopped);
  EXPECT_NEAR(latest.fraction_done, 1, 0.05);
  EXPECT_LT(latest.leaves, result.leaves);
}

TEST(Perft, ReportsProgressLongBeforeAnyPartIsDone) {
  constexpr int kReports = 100;
  std::atomic<bool> stop = false;
  std::vector<PerftProgress> reports;
  const auto note = [&](const PerftProgress& progress) {
    reports.push_back(progress);
    stop = reports.size() >= kReports;
  };
  const PerftOptions options = {
      .stop = &stop, .on_progress = note, .progress_interval = absl::ZeroDuration()};
  EXPECT_TRUE(Perft(Position(), 12, options).value().stopped);
  EXPECT_GT(reports.back().leaves, kReports);
  EXPECT_GT(reports.back().fraction_done, 0);
}

TEST(Perft, RefusesWhatIsOutOfRange) {
  const auto is_refused = [](int depth, const PerftOptions& options) {
    return absl::IsInvalidArgument(Perft(Position(), depth, options).status());
  };
  EXPECT_TRUE(is_refused(-1, {}));
  EXPECT_TRUE(is_refused(kMaxPerftDepth + 1, {}));
  EXPECT_TRUE(is_refused(1, {.threads = 0}));
  EXPECT_TRUE(is_refused(1, {.threads = kMaxPerftThreads + 1}));
  EXPECT_TRUE(is_refused(1, {.table_mib = -1}));
  EXPECT_TRUE(is_refused(1, {.shard = {3, 2}}));
}

TEST(Perft, SaysWhenTheTableDoesNotFitInMemory) {
  const absl::Status status =
      Perft(Position(), 1, {.table_mib = std::numeric_limits<int>::max()}).status();
  EXPECT_EQ(status, absl::ResourceExhaustedError("cannot allocate a table of 2147483647 MiB"));
}

TEST(Shard, IsReadAsNumberAndCount) {
  EXPECT_EQ(ParseShard("2/8").value(), (Shard{2, 8}));
  for (const char* text : {"", "2", "0/8", "9/8", "1/0", "-1/2", "1/2/3", "a/b", "1/99999999999"}) {
    EXPECT_FALSE(ParseShard(text).ok()) << text;
  }
}

}  // namespace
}  // namespace waggle
