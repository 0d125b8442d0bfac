#include "uhp/match/sprt.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

// Each hypothesis is stood for by the likeliest distribution of scores that satisfies it, as in
// Michel Van den Bergh's generalized SPRT.

namespace waggle {
namespace {

// Stands in for a count of zero, so that every score stays possible.
constexpr double kEmptyBinWeight = 0.001;
// Enough for the precision of a double.
constexpr int kBisections = 60;
constexpr int kNormalizedRefinements = 10;
// Beyond these, no distribution near an even match satisfies the hypothesis.
constexpr double kMaxNormalizedElo = 200;
constexpr double kMaxLogisticElo = 1000;
constexpr double kMaxErrorRate = 0.5;

using Distribution = std::vector<double>;

// The likeliest distribution, given `observed`, under which `value` of a score is zero on average.
// Each frequency is divided by 1 + multiplier * value, for the one multiplier that achieves that.
template <typename Value>
Distribution FitZeroMean(const Distribution& observed, Value value) {
  std::vector<double> values(observed.size());
  for (size_t bin = 0; bin < values.size(); ++bin) {
    values[bin] = value(ScoreOfBin(bin, values.size()));
  }
  double low = -1 / std::ranges::max(values);
  double high = -1 / std::ranges::min(values);
  Distribution fitted(observed.size());
  for (int step = 0; step < kBisections; ++step) {
    const double multiplier = std::midpoint(low, high);
    double mean = 0;
    for (size_t bin = 0; bin < values.size(); ++bin) {
      fitted[bin] = observed[bin] / (1 + multiplier * values[bin]);
      mean += fitted[bin] * values[bin];
    }
    (mean > 0 ? low : high) = multiplier;
  }
  return fitted;
}

Distribution FitLogistic(const Distribution& observed, double elo) {
  return FitZeroMean(observed, [mean = ExpectedScore(elo)](double score) { return score - mean; });
}

// The mean is to lie `deviations` above a half. That depends on the fit's own deviation, so the
// condition is made linear around each fit to get the next.
Distribution FitNormalized(const Distribution& observed, double deviations) {
  Distribution fitted(observed.size(), 1);
  for (int step = 0; step < kNormalizedRefinements; ++step) {
    const Moments moments = ScoreMoments(fitted);
    fitted = FitZeroMean(observed, [&](double score) {
      const double spread = std::pow((score - moments.mean) / moments.deviation, 2);
      return score - ExpectedScore(0) - deviations * moments.deviation * (1 + spread) / 2;
    });
  }
  return fitted;
}

double LogLikelihoodRatio(const Sprt& sprt, ScoreCounts counts) {
  if (std::ranges::max(counts) == 0) return 0;
  Distribution observed(counts.begin(), counts.end());
  for (double& weight : observed) weight = std::max(weight, kEmptyBinWeight);
  const double samples = std::accumulate(observed.begin(), observed.end(), 0.0);
  for (double& weight : observed) weight /= samples;

  const auto fit = [&](double elo) {
    return sprt.model == EloModel::kLogistic
               ? FitLogistic(observed, elo)
               : FitNormalized(observed, elo / NormalizedEloPerDeviation(counts));
  };
  const Distribution h0 = fit(sprt.elo0);
  const Distribution h1 = fit(sprt.elo1);
  double ratio = 0;
  for (size_t bin = 0; bin < observed.size(); ++bin) {
    ratio += samples * observed[bin] * std::log(h1[bin] / h0[bin]);
  }
  return ratio;
}

bool ReadFields(absl::string_view text, Sprt& sprt) {
  std::vector<absl::string_view> fields = absl::StrSplit(text, ',');
  for (const EloModel model : {EloModel::kNormalized, EloModel::kLogistic}) {
    if (absl::EqualsIgnoreCase(absl::StripAsciiWhitespace(fields.back()), ModelName(model))) {
      sprt.model = model;
      fields.pop_back();
      break;
    }
  }
  const std::array numbers = {&sprt.elo0, &sprt.elo1, &sprt.alpha, &sprt.beta};
  if (fields.size() != 2 && fields.size() != numbers.size()) return false;
  for (size_t i = 0; i < fields.size(); ++i) {
    if (!absl::SimpleAtod(fields[i], numbers[i])) return false;
  }
  return true;
}

}  // namespace

absl::StatusOr<Sprt> ParseSprt(absl::string_view text) {
  Sprt sprt;
  if (!ReadFields(text, sprt)) {
    return absl::InvalidArgumentError(absl::StrCat(
        "'", text, "' is not ELO0,ELO1[,ALPHA,BETA][,normalized|logistic], such as 0,10"));
  }
  const double most = sprt.model == EloModel::kLogistic ? kMaxLogisticElo : kMaxNormalizedElo;
  const bool has_bounds = -most <= sprt.elo0 && sprt.elo0 < sprt.elo1 && sprt.elo1 <= most;
  if (!has_bounds) {
    return absl::InvalidArgumentError(absl::StrCat("ELO0 must be below ELO1, and both within ",
                                                   most, " of zero in the ", ModelName(sprt.model),
                                                   " model"));
  }
  const auto is_error_rate = [](double rate) { return 0 < rate && rate < kMaxErrorRate; };
  if (!is_error_rate(sprt.alpha) || !is_error_rate(sprt.beta)) {
    return absl::InvalidArgumentError(
        absl::StrCat("ALPHA and BETA must lie between 0 and ", kMaxErrorRate));
  }
  return sprt;
}

std::string FormatSprt(const Sprt& sprt) {
  return absl::StrCat(sprt.elo0, ",", sprt.elo1, ",", sprt.alpha, ",", sprt.beta, ",",
                      ModelName(sprt.model));
}

absl::string_view ModelName(EloModel model) {
  return model == EloModel::kLogistic ? "logistic" : "normalized";
}

absl::string_view VerdictName(Verdict verdict) {
  if (verdict == Verdict::kUndecided) return "undecided";
  return verdict == Verdict::kH0 ? "H0 accepted" : "H1 accepted";
}

SprtState EvaluateSprt(const Sprt& sprt, ScoreCounts counts) {
  SprtState state = {.llr = LogLikelihoodRatio(sprt, counts),
                     .lower_bound = std::log(sprt.beta / (1 - sprt.alpha)),
                     .upper_bound = std::log((1 - sprt.beta) / sprt.alpha)};
  if (state.llr <= state.lower_bound) state.verdict = Verdict::kH0;
  if (state.llr >= state.upper_bound) state.verdict = Verdict::kH1;
  return state;
}

}  // namespace waggle
