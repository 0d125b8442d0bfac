#include "search/train/model.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>

#include "engine/random.h"
#include "search/train/weights.h"

namespace waggle {
namespace {

constexpr int kWidth = Network::kWidth;
constexpr int kHalfWidth = Network::kUnitsPerPlayer;
constexpr int kHiddenWidth = Network::kHiddenWidth;
constexpr int kPolicyWidth = Network::kPolicyWidth;
constexpr auto kMaxHiddenUnit = static_cast<float>(Network::kMaxHiddenUnit);

// Chosen so that units start inside the range in which they learn.
constexpr float kRowSpread = 0.015F;
constexpr float kRowMean = 0.003F;
constexpr float kHiddenSpread = 0.15F;
constexpr float kOutputSpread = 0.3F;
constexpr float kPolicySpread = 0.1F;
// The policy's weights are larger than the value's, and take steps this many times as long.
constexpr float kPolicyPace = 4;

template <int kColumns>
using Row = Eigen::Matrix<float, 1, kColumns>;

// The same units from the other player's side.
Row<kWidth> SwapHalves(const Row<kWidth>& units) {
  Row<kWidth> swapped;
  swapped << units.tail<kHalfWidth>(), units.head<kHalfWidth>();
  return swapped;
}

template <int kColumns>
Row<kColumns> SumRows(const Weights<kColumns>& weights, std::span<const Feature> features) {
  Row<kColumns> sum = Row<kColumns>::Zero();
  for (const Feature feature : features) sum += weights.Row(Index(feature));
  return sum;
}

template <int kColumns>
void AddGradient(Weights<kColumns>& weights, std::span<const Feature> features,
                 const auto& expression) {
  // A copy can stay in registers while the rows are written.
  Row<kColumns> gradient;
  gradient = expression;
  for (const Feature feature : features) weights.RowGradient(Index(feature)) += gradient;
}

// Stops the gradient of units that are clipped to 0 or `most`.
template <int kColumns>
void MaskClipped(Rows<kColumns>& gradient, const Rows<kColumns>& units, float most) {
  for (Eigen::Index i = 0; i < units.size(); ++i) {
    gradient(i) *=
        static_cast<float>(static_cast<int>(units(i) > 0) & static_cast<int>(units(i) < most));
  }
}

// The least value of each lane of a move's half, whose gates begin at `first_gate`.
Row<kPolicyWidth> PolicyFloor(int first_gate) {
  return Row<kPolicyWidth>::NullaryExpr([first_gate](Eigen::Index lane) {
    return lane % 2 == first_gate ? 0 : std::numeric_limits<float>::lowest();
  });
}

// Stops the gradient of closed gates.
Row<kPolicyWidth> ThroughGates(const Row<kPolicyWidth>& half, Row<kPolicyWidth> gradient) {
  for (int lane = 0; lane < kPolicyWidth; ++lane)
    gradient(lane) *= static_cast<float>(half(lane) != 0);
  return gradient;
}

float CrossEntropy(float truth, float guess) {
  constexpr float kLeast = 1e-7F;
  return -truth * std::log(std::max(guess, kLeast)) -
         (1 - truth) * std::log(std::max(1 - guess, kLeast));
}

}  // namespace

class Model::Impl {
 public:
  explicit Impl(Random random)
      : rows_(value_features::kCount, kRowSpread, random),
        hidden_(kWidth, kHiddenSpread, random),
        hidden_bias_(1, 0, random),
        output_(1, kOutputSpread, random),
        output_bias_(1, 0, random),
        policy_(policy_features::kCount, kPolicySpread, random, kPolicyPace) {
    rows_.values().array() += kRowMean;
  }

  // Calls `pair(weight, quantized, bits)` for each weight and its place in `network`.
  template <typename AnyNetwork, typename Pair>
  void PairWith(AnyNetwork& network, Pair pair) {
    const auto pair_rows = [&](auto& weights, auto& rows, int bits) {
      for (Eigen::Index row = 0; row < weights.rows(); ++row) {
        for (Eigen::Index i = 0; i < weights.cols(); ++i) pair(weights(row, i), rows[row][i], bits);
      }
    };
    pair_rows(rows_.values(), network.rows, Network::kUnitBits);
    pair_rows(policy_.values(), network.policy_rows, Network::kPolicyBits);
    for (int unit = 0; unit < kHiddenWidth; ++unit) {
      for (int input = 0; input < kWidth; ++input) {
        pair(hidden_.values()(input, unit), network.hidden_weights[input / 2][2 * unit + input % 2],
             Network::kHiddenWeightBits);
      }
      pair(hidden_bias_.values()(unit), network.hidden_biases[unit],
           Network::kUnitBits + Network::kHiddenWeightBits);
      pair(output_.values()(unit), network.output_weights[unit], Network::kOutputWeightBits);
    }
    pair(output_bias_.values()(0), network.output_bias,
         Network::kUnitBits + Network::kOutputWeightBits);
  }

  template <typename Visit>
  void ForEachLayer(Visit visit) {
    visit(rows_);
    visit(hidden_);
    visit(hidden_bias_);
    visit(output_);
    visit(output_bias_);
    visit(policy_);
  }

  void Run(std::span<const Example> batch, bool learns, Losses& losses) {
    RunValue(batch, losses);
    if (learns) BackPropagateValue(batch);
    for (const Example& example : batch) {
      if (example.moves.empty()) continue;
      RunPolicy(example, losses);
      if (learns) BackPropagatePolicy(example);
    }
  }

 private:
  void RunValue(std::span<const Example> batch, Losses& losses) {
    units_.resize(std::ssize(batch), kWidth);
    for (Eigen::Index i = 0; i < units_.rows(); ++i) {
      const Row<kWidth> sum =
          SumRows(rows_, batch[i].mover) + SwapHalves(SumRows(rows_, batch[i].waiter));
      units_.row(i) = sum.cwiseMax(0).cwiseMin(1);
    }
    hidden_units_.noalias() = units_ * hidden_.values();
    hidden_units_ =
        (hidden_units_.rowwise() + hidden_bias_.Row(0)).cwiseMax(0).cwiseMin(kMaxHiddenUnit);
    errors_.resize(units_.rows());
    for (Eigen::Index i = 0; i < units_.rows(); ++i) {
      const float logit = hidden_units_.row(i).dot(output_.Row(0)) + output_bias_.values()(0);
      const float guess = 1 / (1 + std::exp(-logit));
      const float truth = batch[i].winning_chance;
      errors_(i) = guess - truth;
      losses.value += CrossEntropy(truth, guess) - CrossEntropy(truth, truth);
    }
    losses.positions += units_.rows();
  }

  void BackPropagateValue(std::span<const Example> batch) {
    output_bias_.Gradient()(0) += errors_.sum();
    hidden_errors_.resize(units_.rows(), kHiddenWidth);
    for (Eigen::Index i = 0; i < units_.rows(); ++i) {
      output_.RowGradient(0) += errors_(i) * hidden_units_.row(i);
      hidden_errors_.row(i) = errors_(i) * output_.Row(0);
    }
    MaskClipped(hidden_errors_, hidden_units_, kMaxHiddenUnit);
    hidden_bias_.Gradient() += hidden_errors_.colwise().sum();
    hidden_.Gradient().noalias() += units_.transpose() * hidden_errors_;
    unit_errors_.noalias() = hidden_errors_ * hidden_.values().transpose();
    MaskClipped(unit_errors_, units_, 1);
    for (Eigen::Index i = 0; i < units_.rows(); ++i) {
      AddGradient(rows_, batch[i].mover, unit_errors_.row(i));
      AddGradient(rows_, batch[i].waiter, SwapHalves(unit_errors_.row(i)));
    }
  }

  // Leaves each move's chance of being best in `chances_`.
  void RunPolicy(const Example& example, Losses& losses) {
    for (int i = 0; i < std::ssize(example.actors); ++i)
      actors_.row(i) = SumRows(policy_, example.actors[i]).cwiseMax(actor_floor_);
    for (int i = 0; i < std::ssize(example.targets); ++i) {
      targets_.row(i) = SumRows(policy_, example.targets[i]).cwiseMax(target_floor_);
    }
    auto chances = chances_.head(std::ssize(example.moves));
    for (Eigen::Index i = 0; i < chances.size(); ++i) {
      chances(i) = actors_.row(example.moves[i].actor).dot(targets_.row(example.moves[i].target));
    }
    const auto best = static_cast<Eigen::Index>(example.best_move);
    // Smaller chances would be denormal, and slow.
    constexpr float kLeastLogit = -30;
    chances = (chances - chances.maxCoeff()).max(kLeastLogit);
    losses.right_choices += chances(best) == 0 ? 1 : 0;
    chances = chances.exp();
    chances /= chances.sum();
    losses.policy -= std::log(chances(best));
    ++losses.choices;
  }

  void BackPropagatePolicy(const Example& example) {
    chances_(static_cast<Eigen::Index>(example.best_move)) -= 1;
    actor_errors_.topRows(std::ssize(example.actors)).setZero();
    target_errors_.topRows(std::ssize(example.targets)).setZero();
    for (int i = 0; i < std::ssize(example.moves); ++i) {
      const auto [actor, target] = example.moves[i];
      actor_errors_.row(actor) += chances_(i) * targets_.row(target);
      target_errors_.row(target) += chances_(i) * actors_.row(actor);
    }
    for (int i = 0; i < std::ssize(example.actors); ++i) {
      AddGradient(policy_, example.actors[i], ThroughGates(actors_.row(i), actor_errors_.row(i)));
    }
    for (int i = 0; i < std::ssize(example.targets); ++i) {
      AddGradient(policy_, example.targets[i],
                  ThroughGates(targets_.row(i), target_errors_.row(i)));
    }
  }

  Weights<kWidth> rows_;
  Weights<kHiddenWidth> hidden_;
  Weights<kHiddenWidth> hidden_bias_;
  Weights<kHiddenWidth> output_;
  Weights<1> output_bias_;
  Weights<kPolicyWidth> policy_;
  Row<kPolicyWidth> actor_floor_ = PolicyFloor(0);
  Row<kPolicyWidth> target_floor_ = PolicyFloor(1);

  // What the forward pass leaves for the backward one: a row for each example of a batch.
  Rows<kWidth> units_;
  Rows<kWidth> unit_errors_;
  Rows<kHiddenWidth> hidden_units_;
  Rows<kHiddenWidth> hidden_errors_;
  Eigen::ArrayXf errors_;
  // The same for the halves and moves of one example.
  Rows<kPolicyWidth> actors_{PolicyFeatures::kMaxActors, kPolicyWidth};
  Rows<kPolicyWidth> actor_errors_{PolicyFeatures::kMaxActors, kPolicyWidth};
  Rows<kPolicyWidth> targets_{PolicyFeatures::kMaxTargets, kPolicyWidth};
  Rows<kPolicyWidth> target_errors_{PolicyFeatures::kMaxTargets, kPolicyWidth};
  Eigen::ArrayXf chances_{kMaxMoves};
};

Model::Model(uint64_t seed) : impl_(std::make_unique<Impl>(SeededRandom(seed))) {}
Model::~Model() = default;

void Model::StartFrom(const Network& network) {
  impl_->PairWith(network, [](float& weight, auto quantized, int bits) {
    weight = std::ldexp(static_cast<float>(quantized), -bits);
  });
}

std::unique_ptr<Network> Model::Quantize() const {
  auto network = std::make_unique<Network>();
  impl_->PairWith(*network, [](float weight, auto& quantized, int bits) {
    quantized = static_cast<std::remove_reference_t<decltype(quantized)>>(
        std::lround(std::ldexp(weight, bits)));
  });
  return network;
}

void Model::Measure(std::span<const Example> batch, Losses& losses) {
  impl_->Run(batch, /*learns=*/false, losses);
}

void Model::Learn(std::span<const Example> batch, float learning_rate, Losses& losses) {
  impl_->Run(batch, /*learns=*/true, losses);
  impl_->ForEachLayer([&](auto& weights) { weights.Step(learning_rate); });
}

std::vector<std::span<float>> Model::State() {
  std::vector<std::span<float>> state;
  impl_->ForEachLayer([&](auto& weights) { weights.AppendState(state); });
  return state;
}

}  // namespace waggle
