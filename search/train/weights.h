// A matrix of weights that the Adam optimiser trains, a row at a time.

#ifndef WAGGLE_SEARCH_TRAIN_WEIGHTS_H_
#define WAGGLE_SEARCH_TRAIN_WEIGHTS_H_

#include <Eigen/Core>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "engine/random.h"
#include "search/eval/network.h"

namespace waggle {

template <int kColumns>
using Rows = Eigen::Matrix<float, Eigen::Dynamic, kColumns,
                           kColumns == 1 ? Eigen::ColMajor : Eigen::RowMajor>;

template <int kColumns>
class Weights {
 public:
  // Uniformly random from -`spread` to `spread`. `pace` scales the learning rate, but not the
  // decay.
  Weights(size_t row_count, float spread, Random& random, float pace = 1)
      : values_(row_count, kColumns),
        gradient_(Rows<kColumns>::Zero(static_cast<Eigen::Index>(row_count), kColumns)),
        mean_(gradient_),
        mean_square_(gradient_),
        is_touched_(row_count),
        pace_(pace) {
    constexpr size_t kLevels = 1000;
    for (float& value : Flat(values_)) {
      value = spread * (static_cast<float>(RandomBelow(random, 2 * kLevels + 1)) / kLevels - 1);
    }
  }

  Rows<kColumns>& values() { return values_; }
  const Rows<kColumns>& values() const { return values_; }
  auto Row(size_t row) const { return values_.row(static_cast<Eigen::Index>(row)); }

  // For adding to. Only the rows asked for take part in the next step.
  auto RowGradient(size_t row) {
    is_touched_[row] = 1;
    return gradient_.row(static_cast<Eigen::Index>(row));
  }
  Rows<kColumns>& Gradient() {
    std::fill(is_touched_.begin(), is_touched_.end(), 1);
    return gradient_;
  }

  void Step(float learning_rate) {
    for (Eigen::Index row = 0; row < values_.rows(); ++row) {
      if (std::exchange(is_touched_[row], 0) != 0) StepRow(row, learning_rate);
    }
  }

  void AppendState(std::vector<std::span<float>>& state) {
    state.insert(state.end(), {Flat(values_), Flat(mean_), Flat(mean_square_)});
  }

 private:
  static constexpr float kMeanDecay = 0.9F;
  static constexpr float kSquareDecay = 0.99F;
  // Added to each squared gradient. It damps rarely seen weights, and it keeps the running means
  // out of the denormal range, where arithmetic is slow.
  static constexpr float kSquareFloor = 1e-6F;
  static constexpr float kGradientFloor = 1e-20F;
  static constexpr float kWeightDecay = 0.15F;
  static constexpr auto kLimit = static_cast<float>(Network::kMaxWeight);

  static std::span<float> Flat(Rows<kColumns>& rows) {
    return {rows.data(), static_cast<size_t>(rows.size())};
  }

  void StepRow(Eigen::Index row, float learning_rate) {
    auto gradient = gradient_.row(row).array();
    auto mean = mean_.row(row).array();
    auto mean_square = mean_square_.row(row).array();
    auto values = values_.row(row).array();
    mean = kMeanDecay * mean + (1 - kMeanDecay) * gradient + kGradientFloor;
    mean_square =
        kSquareDecay * mean_square + (1 - kSquareDecay) * gradient.square() + kSquareFloor;
    values = (values - learning_rate * (pace_ * mean * mean_square.rsqrt() + kWeightDecay * values))
                 .max(-kLimit)
                 .min(kLimit);
    gradient.setZero();
  }

  Rows<kColumns> values_;
  Rows<kColumns> gradient_;
  Rows<kColumns> mean_;
  Rows<kColumns> mean_square_;
  std::vector<char> is_touched_;
  float pace_;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_TRAIN_WEIGHTS_H_
