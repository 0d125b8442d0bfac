// Elo, the SPRT and the totals behind them. The reference values are those of fastchess's tests.

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "gtest/gtest.h"
#include "uhp/match/elo.h"
#include "uhp/match/schedule.h"
#include "uhp/match/sprt.h"
#include "uhp/match/tally.h"

namespace waggle {
namespace {

using Counts = std::vector<int64_t>;

TEST(EloTest, GivesTheReferenceValues) {
  struct Case {
    Counts counts;
    double elo, margin, normalized, normalized_margin, superiority;
  };
  for (const Case& expected : {
           Case{{34, 54, 63, 64, 75}, 55.58, 27.65, 57.94, 28.28, 1.0000},
           Case{{332, 433, 498, 333, 334}, -8.64, 10.33, -9.17, 10.96, 0.0505},
           Case{{96, 111, 136}, 40.70, 30.43, 49.77, 36.77, 0.9960},
       }) {
    const EloEstimate estimate = EstimateElo(expected.counts);
    EXPECT_NEAR(estimate.elo.value(), expected.elo, 0.01);
    EXPECT_NEAR((estimate.high.value() - estimate.low.value()) / 2, expected.margin, 0.01);
    EXPECT_NEAR(estimate.normalized.value(), expected.normalized, 0.01);
    EXPECT_NEAR(estimate.normalized_margin.value(), expected.normalized_margin, 0.01);
    EXPECT_NEAR(estimate.superiority, expected.superiority, 0.0001);
  }
}

TEST(EloTest, ASweepHasOneBound) {
  // Wilson's lower limit for 100 of 100 is odds of 100 to 1.96 squared.
  const double bound = 400 * std::log10(100 / (1.96 * 1.96));
  const EloEstimate won = EstimateElo(Counts{0, 0, 0, 0, 100});
  EXPECT_NEAR(won.low.value(), bound, 0.01);
  EXPECT_FALSE(won.elo || won.high || won.normalized);
  const EloEstimate lost = EstimateElo(Counts{100, 0, 0, 0, 0});
  EXPECT_NEAR(lost.high.value(), -bound, 0.01);
  EXPECT_FALSE(lost.elo || lost.low);
}

TEST(EloTest, EveryOtherResultLiesInsideAFiniteInterval) {
  for (const Counts& counts : {Counts{0, 0, 7, 0, 0}, Counts{0, 0, 0, 3, 0}, Counts{0, 0, 0, 1, 99},
                               Counts{1, 0, 0, 0, 1}, Counts{0, 1, 0}}) {
    const EloEstimate estimate = EstimateElo(counts);
    EXPECT_LT(estimate.low.value(), estimate.elo.value());
    EXPECT_LT(estimate.elo.value(), estimate.high.value());
    EXPECT_TRUE(std::isfinite(*estimate.high - *estimate.low + estimate.superiority));
  }
}

TEST(SprtTest, GivesTheReferenceValues) {
  struct Case {
    Counts counts;
    const char* sprt;
    double llr;
    Verdict verdict;
  };
  for (const Case& expected : {
           Case{{365, 16618, 36229, 16974, 390}, "0,2", 2.25, Verdict::kUndecided},
           Case{{127, 4883, 10712, 5150, 104}, "-1.75,0.25", 3.01, Verdict::kH1},
           Case{{0, 0, 0, 0, 5550}, "0,5", 111.82, Verdict::kH1},
           Case{{223, 9863, 21279, 10037, 246}, "0.5,2.5,logistic", -3.07, Verdict::kH0},
           Case{{871, 26175, 55983, 26678, 821}, "0,2,logistic", -4.98, Verdict::kH0},
           Case{{36027, 68692, 36433}, "0,2", 0.92, Verdict::kUndecided},
           Case{{21184, 40708, 21404}, "0.5,2.5,logistic", -1.57, Verdict::kUndecided},
           Case{{0, 0, 0, 0, 0}, "0,5", 0, Verdict::kUndecided},
       }) {
    const SprtState state = EvaluateSprt(ParseSprt(expected.sprt).value(), expected.counts);
    EXPECT_NEAR(state.llr, expected.llr, 0.005 + std::abs(expected.llr) / 1000);
    EXPECT_EQ(state.verdict, expected.verdict);
    EXPECT_NEAR(state.upper_bound, 2.944, 0.001);
  }
}

TEST(SprtTest, StaysFiniteForTheWidestHypotheses) {
  for (const char* text : {"-200,200", "199,200", "-1000,1000,logistic"}) {
    for (size_t bin = 0; bin < 5; ++bin) {
      Counts counts(5);
      counts[bin] = 1'000'000;
      EXPECT_TRUE(std::isfinite(EvaluateSprt(ParseSprt(text).value(), counts).llr)) << text << bin;
    }
  }
}

TEST(SprtTest, ReadsItsSettings) {
  const SprtState state = EvaluateSprt(ParseSprt("0,5,0.01,0.2").value(), Counts(5));
  EXPECT_DOUBLE_EQ(state.lower_bound, std::log(0.2 / 0.99));
  EXPECT_DOUBLE_EQ(state.upper_bound, std::log(0.8 / 0.01));
  for (const char* text : {"", "5", "5,0", "0,5,0.05", "0,nan", "0,5,0,0.1", "0,900", "logistic"}) {
    EXPECT_FALSE(ParseSprt(text).ok()) << text;
  }
}

TEST(TallyTest, PairsGamesInWhateverOrderTheyEnd) {
  const Schedule schedule(2, false, 6);
  Tally tally;
  const auto add = [&](int index, GameState result) {
    const auto [white, black] = schedule.At(index, {}).value().engines;
    return tally.Add({.index = index, .sides = {{{white}, {black}}}, .result = result});
  };
  add(3, GameState::kBlackWins);
  add(0, GameState::kBlackWins);
  add(4, GameState::kWhiteWins);
  add(2, GameState::kDraw);
  add(1, GameState::kWhiteWins);
  EXPECT_FALSE(add(1, GameState::kDraw));
  const Results& first = tally.standings().at(0).results;
  EXPECT_EQ(first.games, (std::array<int64_t, 3>{2, 1, 2}));
  EXPECT_EQ(first.pairs, (std::array<int64_t, 5>{1, 0, 0, 1, 0}));
  EXPECT_EQ(tally.standings().at(1).against.at(0).pairs, (std::array<int64_t, 5>{0, 1, 0, 0, 1}));
}

TEST(ScheduleTest, ShardsShareOutWholePairs) {
  const Schedule schedule(4, false, 5);
  EXPECT_EQ(schedule.GameCount({}), 30);
  EXPECT_EQ(Schedule(4, true, 5).GameCount({}), 15);
  for (int index = 0; index < schedule.IndexLimit(); ++index) {
    int owners = 0;
    for (int number = 1; number <= 7; ++number) {
      if (!schedule.At(index, {number, 7})) continue;
      ++owners;
      EXPECT_TRUE(schedule.At(index & ~1, {number, 7}));
    }
    EXPECT_EQ(owners, schedule.At(index, {}) ? 1 : 0);
  }
}

}  // namespace
}  // namespace waggle
