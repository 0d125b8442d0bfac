// The network's shape and quantised weights, which are also its file format.
//
// The value half sums a row of weights for each feature. Half of a row goes to the units of the
// feature's own player and half to the other's; one more layer leads to the log-odds of winning.
// The policy half sums rows for a move's actor and for its target, and multiplies the two. In
// each product one factor is a gate, clipped at zero: the actor's in even lanes, the target's in
// odd.

#ifndef WAGGLE_SEARCH_EVAL_NETWORK_H_
#define WAGGLE_SEARCH_EVAL_NETWORK_H_

#include <array>
#include <cstddef>
#include <cstdint>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/eval/policy_features.h"
#include "search/eval/value_features.h"

namespace waggle {

struct alignas(64) Network {
  // Raise it whenever a feature or weight changes its meaning.
  static constexpr uint32_t kDesign = 2;

  static constexpr size_t kUnitsPerPlayer = 64;
  static constexpr size_t kWidth = kColorCount * kUnitsPerPlayer;
  static constexpr size_t kHiddenWidth = 32;
  static constexpr size_t kPolicyWidth = 32;

  // What 1.0 is, as a power of two: in a unit of either layer, and in each kind of weight.
  static constexpr int kUnitBits = 9;
  static constexpr int kHiddenWeightBits = 10;
  static constexpr int kOutputWeightBits = 8;
  static constexpr int kPolicyBits = 7;
  // First-layer units are clipped to 0 to 1, and hidden ones to 0 to this. Together with the limit
  // on the size of a weight, that keeps the later layers' sums within their integers. The first
  // layer's would wrap at 64, which relies on trained weights being small.
  static constexpr int kMaxHiddenUnit = 8;
  static constexpr int kMaxWeight = 3;

  struct alignas(64) Header {
    std::array<char, 16> signature = {"Waggle network"};
    uint32_t design = kDesign;
    uint32_t value_feature_count = value_features::kCount;
    uint32_t policy_feature_count = policy_features::kCount;
    uint32_t width = kWidth;
    std::array<uint32_t, 8> unused{};

    bool operator==(const Header&) const = default;
  };

  Header header;
  std::array<std::array<int16_t, kWidth>, value_features::kCount> rows;
  // For each pair of first-layer units, the pair of weights of each hidden unit.
  std::array<std::array<int16_t, 2 * kHiddenWidth>, kWidth / 2> hidden_weights;
  std::array<int32_t, kHiddenWidth> hidden_biases;
  std::array<int32_t, kHiddenWidth> output_weights;
  std::array<std::array<int16_t, kPolicyWidth>, policy_features::kCount> policy_rows;
  int32_t output_bias;
};

// Views `bytes`, which must be aligned like a Network, unless they are not of this design.
absl::StatusOr<const Network*> ViewNetwork(absl::string_view bytes);

// The network in the binary.
absl::StatusOr<const Network*> EmbeddedNetwork();

inline absl::string_view BytesOf(const Network& network) {
  return {reinterpret_cast<const char*>(&network), sizeof(network)};
}

}  // namespace waggle

#endif  // WAGGLE_SEARCH_EVAL_NETWORK_H_
