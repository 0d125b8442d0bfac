// Turns counts of results into an Elo difference and its uncertainty.

#ifndef WAGGLE_UHP_MATCH_ELO_H_
#define WAGGLE_UHP_MATCH_ELO_H_

#include <cstdint>
#include <optional>
#include <span>

namespace waggle {

// How many samples had each score, from none of the points to all of them, in steps of half a
// point: three counts for single games, and five for pairs.
using ScoreCounts = std::span<const int64_t>;

// The ends of the 95% interval are `low` and `high`. What the results do not bound is left out: a
// clean sweep has only `low`.
struct EloEstimate {
  std::optional<double> elo;
  std::optional<double> low;
  std::optional<double> high;
  double superiority = 0;  // The likelihood that the difference is positive.
  // Normalized Elo and half its interval, unless all samples are alike.
  std::optional<double> normalized;
  std::optional<double> normalized_margin;
};

// There must be a sample.
EloEstimate EstimateElo(ScoreCounts counts);

// The share of the points that a player takes who is stronger by `elo`.
double ExpectedScore(double elo);

// The normalized Elo of a mean score that is one standard deviation above a half.
double NormalizedEloPerDeviation(ScoreCounts counts);

struct Moments {
  double mean = 0;
  double deviation = 0;
};

// Of scores that are evenly spaced from 0 to 1 and have these weights.
Moments ScoreMoments(std::span<const double> weights);
double ScoreOfBin(size_t bin, size_t bin_count);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_ELO_H_
