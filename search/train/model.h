// The network in floating point, and one step of learning for it.

#ifndef WAGGLE_SEARCH_TRAIN_MODEL_H_
#define WAGGLE_SEARCH_TRAIN_MODEL_H_

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "search/eval/network.h"
#include "search/train/examples.h"

namespace waggle {

// Totals over some examples.
struct Losses {
  // The cross-entropy of the winning chance, less that of a perfect guess.
  double value = 0;
  double policy = 0;  // The cross-entropy of the best move.
  int64_t positions = 0;
  int64_t choices = 0;
  int64_t right_choices = 0;
};

class Model {
 public:
  // With small random weights.
  explicit Model(uint64_t seed);
  ~Model();
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  void StartFrom(const Network& network);
  std::unique_ptr<Network> Quantize() const;

  void Measure(std::span<const Example> batch, Losses& losses);
  // Measures, and then takes one step of the Adam optimiser.
  void Learn(std::span<const Example> batch, float learning_rate, Losses& losses);

  // All that a checkpoint must hold: the weights, and the optimiser's memory of each.
  std::vector<std::span<float>> State();

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_TRAIN_MODEL_H_
