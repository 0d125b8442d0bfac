#include "search/train/tuner.h"

#include <cmath>

#include "engine/random.h"
#include "engine/status_macros.h"
#include "search/searcher.h"
#include "search/train/selfplay.h"

namespace waggle {
namespace {

constexpr double kFinalRateShare = 0.2;
constexpr int kOpeningPlies = 4;
// The searches are short, and a searcher is made for each trial.
constexpr int kTableMib = 4;

}  // namespace

Tuner::Tuner(const SearchParameters& start, double rate, uint64_t trial_count, uint64_t seed)
    : rate_(rate), trial_count_(trial_count), seed_(seed) {
  for (size_t i = 0; i < values_.size(); ++i) values_[i] = start.*kParameterInfos[i].member;
}

SearchParameters Tuner::parameters() const {
  SearchParameters parameters;
  for (size_t i = 0; i < values_.size(); ++i) {
    parameters.*kParameterInfos[i].member = static_cast<int>(std::lround(values_[i]));
  }
  return parameters;
}

Trial Tuner::MakeTrial(uint64_t number) const {
  Random random = SeededRandom(seed_, number);
  Trial trial = {
      .number = number, .opening_seed = random(), .plus = parameters(), .minus = parameters()};
  for (size_t i = 0; i < values_.size(); ++i) {
    const ParameterInfo& info = kParameterInfos[i];
    trial.signs[i] = RandomBelow(random, 2) == 0 ? 1 : -1;
    trial.plus.*info.member += trial.signs[i] * info.step;
    trial.minus.*info.member -= trial.signs[i] * info.step;
  }
  return trial;
}

void Tuner::Learn(const Trial& trial, int lead) {
  const double share_done = static_cast<double>(trial.number) / static_cast<double>(trial_count_);
  const double rate = rate_ * std::lerp(1.0, kFinalRateShare, share_done);
  for (size_t i = 0; i < values_.size(); ++i) {
    values_[i] += rate * lead * trial.signs[i] * kParameterInfos[i].step;
  }
}

absl::StatusOr<int> PlayTrial(const Trial& trial, SearchOptions options, SearchLimits limits) {
  Searcher plus;
  Searcher minus;
  options.table_mib = kTableMib;
  options.parameters = &trial.plus;
  WAGGLE_RETURN_IF_ERROR(plus.SetOptions(options));
  options.parameters = &trial.minus;
  WAGGLE_RETURN_IF_ERROR(minus.SetOptions(options));

  int lead = 0;
  for (const Color plus_color : kColors) {
    Random random = SeededRandom(trial.opening_seed);
    Game game({.kinds = kStandardKinds});
    while (game.ply() < kOpeningPlies) game.Play(RandomMove(game.position(), random));
    plus.NewGame();
    minus.NewGame();
    while (IsLive(game.state()) && game.ply() < kMaxSelfPlayPlies) {
      limits.start = Now();
      Searcher& mover = game.position().side_to_move() == plus_color ? plus : minus;
      game.Play(mover.Search(game, limits).best_move());
    }
    lead += static_cast<int>(game.position().IsSurrounded(Opponent(plus_color))) -
            static_cast<int>(game.position().IsSurrounded(plus_color));
  }
  return lead;
}

}  // namespace waggle
