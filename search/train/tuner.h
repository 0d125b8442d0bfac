// Tuning the search's parameters by play, with simultaneous perturbation (SPSA).

#ifndef WAGGLE_SEARCH_TRAIN_TUNER_H_
#define WAGGLE_SEARCH_TRAIN_TUNER_H_

#include <array>
#include <cstdint>

#include "absl/status/statusor.h"
#include "search/limits.h"
#include "search/options.h"
#include "search/parameters.h"

namespace waggle {

// Every parameter a step up or a step down at random, against the opposite steps.
struct Trial {
  uint64_t number;
  uint64_t opening_seed;
  SearchParameters plus;
  SearchParameters minus;
  std::array<int, kParameterInfos.size()> signs;
};

class Tuner {
 public:
  // `rate` is how many steps the parameters move for each game by which the first trial is won. It
  // falls to a fifth of that by the last.
  Tuner(const SearchParameters& start, double rate, uint64_t trial_count, uint64_t seed);

  SearchParameters parameters() const;
  Trial MakeTrial(uint64_t number) const;
  // `lead` is the wins of `trial.plus` less its losses.
  void Learn(const Trial& trial, int lead);

 private:
  std::array<double, kParameterInfos.size()> values_{};
  double rate_;
  uint64_t trial_count_;
  uint64_t seed_;
};

// Plays a random Base+MLP opening with each colour, and returns the lead of `trial.plus`.
absl::StatusOr<int> PlayTrial(const Trial& trial, SearchOptions options, SearchLimits limits);

}  // namespace waggle

#endif  // WAGGLE_SEARCH_TRAIN_TUNER_H_
