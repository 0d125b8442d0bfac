#include "uhp/match/elo.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

namespace waggle {
namespace {

constexpr double kEloPerLogit = 400 / std::numbers::ln10;
// A normal distribution has 95% of its mass within this many standard deviations.
constexpr double kConfidenceDeviations = 1.959963984540054;
constexpr double kEvenScore = 0.5;

struct Interval {
  double low;
  double high;
};

std::optional<double> EloOf(double score) {
  if (score <= 0 || score >= 1) return std::nullopt;
  return kEloPerLogit * std::log(score / (1 - score));
}

double NormalDistribution(double deviations) {
  return std::erfc(-deviations / std::numbers::sqrt2) / 2;
}

// Wilson's interval takes each sample to be as uncertain as any can be, a coin toss.
Interval WilsonInterval(double mean, double samples) {
  const double weight = kConfidenceDeviations * kConfidenceDeviations / samples;
  const double center = (mean + weight / 2) / (1 + weight);
  const double radius = std::sqrt(weight * (mean * (1 - mean) + weight / 4)) / (1 + weight);
  return {mean == 0 ? 0 : center - radius, mean == 1 ? 1 : center + radius};
}

}  // namespace

EloEstimate EstimateElo(ScoreCounts counts) {
  const std::vector<double> weights(counts.begin(), counts.end());
  const double samples = std::accumulate(weights.begin(), weights.end(), 0.0);
  const auto [mean, deviation] = ScoreMoments(weights);
  const double radius = kConfidenceDeviations * deviation / std::sqrt(samples);
  Interval interval = {mean - radius, mean + radius};
  // The usual interval has no width if all samples are alike, and leaves the scale near a sweep.
  const bool is_usual = deviation > 0 && interval.low > 0 && interval.high < 1;
  if (!is_usual) interval = WilsonInterval(mean, samples);

  const double lead = mean - kEvenScore;
  EloEstimate estimate = {.elo = EloOf(mean),
                          .low = EloOf(interval.low),
                          .high = EloOf(interval.high),
                          .superiority = NormalDistribution(lead * std::sqrt(samples) /
                                                            (is_usual ? deviation : kEvenScore))};
  if (deviation > 0) {
    const double scale = NormalizedEloPerDeviation(counts) / deviation;
    estimate.normalized = lead * scale;
    estimate.normalized_margin = radius * scale;
  }
  return estimate;
}

double ExpectedScore(double elo) { return 1 / (1 + std::exp(-elo / kEloPerLogit)); }

double NormalizedEloPerDeviation(ScoreCounts counts) {
  const double games_per_sample = static_cast<double>(counts.size() - 1) / 2;
  return 2 * kEloPerLogit / std::sqrt(games_per_sample);
}

Moments ScoreMoments(std::span<const double> weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  double mean = 0;
  for (size_t bin = 0; bin < weights.size(); ++bin) {
    mean += weights[bin] / total * ScoreOfBin(bin, weights.size());
  }
  double variance = 0;
  for (size_t bin = 0; bin < weights.size(); ++bin) {
    variance += weights[bin] / total * std::pow(ScoreOfBin(bin, weights.size()) - mean, 2);
  }
  return {mean, std::sqrt(variance)};
}

double ScoreOfBin(size_t bin, size_t bin_count) {
  return static_cast<double>(bin) / static_cast<double>(bin_count - 1);
}

}  // namespace waggle
