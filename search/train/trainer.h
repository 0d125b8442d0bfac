// Training a network on self-play games, an epoch at a time.

#ifndef WAGGLE_SEARCH_TRAIN_TRAINER_H_
#define WAGGLE_SEARCH_TRAIN_TRAINER_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "search/train/examples.h"
#include "search/train/model.h"
#include "search/train/selfplay.h"

namespace waggle {

struct TrainingRecipe {
  int epochs = 6;
  double learning_rate = 0.0015;  // At the start; it falls to zero by the end.
  double hindsight = 0.7;         // See ExamplePool.
  uint64_t seed = 1;
};

class Trainer {
 public:
  // One game in this many is held out of training, to measure the loss on.
  static constexpr size_t kHeldOutInterval = 50;

  // Is given the share of the whole training that is done, and returns whether to go on.
  using Progress = std::function<bool(double)>;

  // `games` must outlive the trainer. `start` is null to begin from random weights.
  Trainer(std::span<const SelfPlayGame> games, const TrainingRecipe& recipe, const Network* start);

  int finished_epochs() const { return finished_epochs_; }
  // Returns nothing, and leaves the epoch unfinished, if `progress` says to stop.
  std::optional<Losses> RunEpoch(const Progress& progress);
  Losses HeldOutLosses();
  std::unique_ptr<Network> network() const { return model_.Quantize(); }

  // Holds all that later epochs depend on.
  std::string Checkpoint();
  // Fails, and changes nothing, if the checkpoint is of other games, recipe or start.
  absl::Status Resume(absl::string_view checkpoint);

 private:
  // A few positions of a game, far apart.
  struct Sample {
    const SelfPlayGame* game;
    int first_ply;
  };

  // Fills the pool from `samples`, and returns its examples.
  std::vector<Example> ExamplesOf(std::span<const Sample> samples);
  float LearningRate(double share_done) const;

  TrainingRecipe recipe_;
  std::vector<Sample> training_samples_;
  std::vector<Sample> held_out_samples_;
  std::string identity_;
  Model model_;
  ExamplePool pool_;
  int32_t finished_epochs_ = 0;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_TRAIN_TRAINER_H_
