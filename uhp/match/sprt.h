// The sequential probability ratio test, which ends a match as soon as the results favour one of
// two Elo differences clearly enough.

#ifndef WAGGLE_UHP_MATCH_SPRT_H_
#define WAGGLE_UHP_MATCH_SPRT_H_

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "uhp/match/elo.h"

namespace waggle {

enum class EloModel : uint8_t { kNormalized, kLogistic };
enum class Verdict : uint8_t { kUndecided, kH0, kH1 };

struct Sprt {
  static constexpr double kDefaultErrorRate = 0.05;

  double elo0 = 0;
  double elo1 = 0;
  double alpha = kDefaultErrorRate;
  double beta = kDefaultErrorRate;
  EloModel model = EloModel::kNormalized;
};

struct SprtState {
  double llr = 0;  // The log-likelihood ratio of elo1 to elo0.
  double lower_bound = 0;
  double upper_bound = 0;
  Verdict verdict = Verdict::kUndecided;
};

// Reads "ELO0,ELO1[,ALPHA,BETA][,normalized|logistic]".
absl::StatusOr<Sprt> ParseSprt(absl::string_view text);
std::string FormatSprt(const Sprt& sprt);
absl::string_view ModelName(EloModel model);
absl::string_view VerdictName(Verdict verdict);

SprtState EvaluateSprt(const Sprt& sprt, ScoreCounts counts);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_SPRT_H_
