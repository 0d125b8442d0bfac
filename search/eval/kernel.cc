// The network's inputs and arithmetic. This file is compiled once for each instruction set.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/simd/vector.h"
#include "search/eval/inference.h"
#include "search/eval/policy_describer.h"
#include "search/eval/value_describer.h"

namespace waggle::WAGGLE_ISA {
namespace {

[[gnu::flatten]] void DescribePosition(const Position& position, const Survey& survey,
                                       ValueFeatures& features) {
  const Scene scene(position, survey);
  const Color mover = position.side_to_move();
#pragma GCC unroll 1
  for (const Color color : {mover, Opponent(mover)}) {
    value_features::WAGGLE_ISA::Describer(scene, color,
                                          color == mover ? features.mover : features.waiter)
        .Describe();
  }
}

[[gnu::flatten]] void DescribeChoice(const Position& position, const Survey& survey, Move previous,
                                     const MoveList& moves, PolicyFeatures& features) {
  const Scene scene(position, survey);
  DescribeMoves(policy_features::WAGGLE_ISA::Describer(scene, previous), moves, features);
}

// A run of 16-bit lanes in as few registers as it takes.
template <size_t kLanes>
struct Shorts {
  static constexpr size_t kPartBytes = std::min(kRegisterBytes, kLanes * sizeof(int16_t));
  using Part = Vector<int16_t, kPartBytes>;
  static constexpr size_t kLanesPerPart = kLaneCount<Part>;
  static constexpr size_t kPartCount = kLanes / kLanesPerPart;

  void Add(const int16_t* row) {
#pragma GCC unroll 16
    for (size_t i = 0; i < kPartCount; ++i) parts[i] += Load<Part>(row + i * kLanesPerPart);
  }

  std::array<Part, kPartCount> parts{};
};

template <typename V>
V Clip(V units, int most) {
  const V limit = V{} + static_cast<std::remove_cvref_t<decltype(units[0])>>(most);
  const V positive = units > 0 ? units : V{};
  return positive < limit ? positive : limit;
}

using PlayerUnits = Shorts<Network::kUnitsPerPlayer>;
using Sums = Vector<int32_t>;
constexpr size_t kHiddenParts = Network::kHiddenWidth / kLaneCount<Sums>;
using HiddenSums = std::array<Sums, kHiddenParts>;

// The mover's units, then the waiter's.
std::array<int16_t, Network::kWidth> FirstLayer(const Network& network,
                                                const ValueFeatures& features) {
  PlayerUnits mover;
  PlayerUnits waiter;
  const auto add = [&](const PlayerFeatures& player, PlayerUnits& own, PlayerUnits& other) {
    for (const Feature feature : player.list()) {
      const int16_t* const row = network.rows[Index(feature)].data();
      own.Add(row);
      other.Add(row + Network::kUnitsPerPlayer);
    }
  };
  add(features.mover, mover, waiter);
  add(features.waiter, waiter, mover);
  std::array<int16_t, Network::kWidth> units;
#pragma GCC unroll 16
  for (size_t i = 0; i < PlayerUnits::kPartCount; ++i) {
    int16_t* const first = &units[i * PlayerUnits::kLanesPerPart];
    Store(Clip(mover.parts[i], 1 << Network::kUnitBits), first);
    Store(Clip(waiter.parts[i], 1 << Network::kUnitBits), first + Network::kUnitsPerPlayer);
  }
  return units;
}

HiddenSums HiddenLayer(const Network& network, const std::array<int16_t, Network::kWidth>& units) {
  using Weights = Vector<int16_t>;
  auto sums = Load<HiddenSums>(&network.hidden_biases);
#pragma GCC unroll 8
  for (size_t pair = 0; pair < network.hidden_weights.size(); ++pair) {
    const auto inputs = As<Weights>(Sums{} + Load<int32_t>(&units[2 * pair]));
#pragma GCC unroll 8
    for (size_t i = 0; i < kHiddenParts; ++i) {
      sums[i] += MultiplyAndPair(
          inputs, Load<Weights>(&network.hidden_weights[pair][i * kLaneCount<Weights>]));
    }
  }
  return sums;
}

[[gnu::flatten]] Score Evaluate(const Network& network, const ValueFeatures& features) {
  const HiddenSums hidden = HiddenLayer(network, FirstLayer(network, features));
  Sums output{};
#pragma GCC unroll 8
  for (size_t i = 0; i < kHiddenParts; ++i) {
    output += Clip(hidden[i] >> Network::kHiddenWeightBits,
                   Network::kMaxHiddenUnit << Network::kUnitBits) *
              Load<Sums>(&network.output_weights[i * kLaneCount<Sums>]);
  }
  const int64_t logit = int64_t{SumLanes(output)} + network.output_bias;
  const int64_t points =
      logit * Score::kPointsPerLogit / (1 << (Network::kUnitBits + Network::kOutputWeightBits));
  // Leaves room for the margins and biases that the search adds.
  const int64_t limit = Score::MaxEstimate().points() / 2;
  return Score(static_cast<int>(std::clamp(points, -limit, limit)));
}

using Half = Shorts<Network::kPolicyWidth>;

// `gates` has all the bits of every other 16-bit lane.
template <size_t kFeatureCount>
Half SumRows(const Network& network, const std::array<Feature, kFeatureCount>& features,
             uint32_t gates) {
  Half half;
#pragma GCC unroll 16
  for (const Feature feature : features) half.Add(network.policy_rows[Index(feature)].data());
  const auto is_gate = As<Half::Part>(Vector<uint32_t, Half::kPartBytes>{} + gates);
  constexpr int kSignShift = 15;
#pragma GCC unroll 4
  for (Half::Part& part : half.parts) part &= ~((part >> kSignShift) & is_gate);
  return half;
}

[[gnu::flatten]] void Prefer(const Network& network, const PolicyFeatures& features,
                             int32_t* preferences) {
  constexpr uint32_t kEvenLanes = UINT16_MAX;
  using Parts = decltype(Half::parts);
  std::array<Parts, PolicyFeatures::kMaxActors> actors;
  std::array<Parts, PolicyFeatures::kMaxTargets> targets;
  Parts* next = actors.data();
  for (const auto& actor : features.actors()) *next++ = SumRows(network, actor, kEvenLanes).parts;
  next = targets.data();
  for (const auto& target : features.targets())
    *next++ = SumRows(network, target, ~kEvenLanes).parts;

  constexpr int32_t kDivisor = (1 << (2 * Network::kPolicyBits)) / kPreferencePerLogit;
  for (const auto [actor, target] : features.moves()) {
    Vector<int32_t, Half::kPartBytes> products{};
    for (size_t i = 0; i < Half::kPartCount; ++i) {
      products += MultiplyAndPair(actors[actor][i], targets[target][i]);
    }
    *preferences++ = std::clamp(SumLanes(products) / kDivisor, -kMaxPreference, kMaxPreference);
  }
}

}  // namespace

extern const Inference kInference = {.describe_position = DescribePosition,
                                     .describe_moves = DescribeChoice,
                                     .evaluate = Evaluate,
                                     .prefer = Prefer};

}  // namespace waggle::WAGGLE_ISA
