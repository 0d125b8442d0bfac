// Numbering the features of a network's inputs.

#ifndef WAGGLE_SEARCH_EVAL_FEATURE_LAYOUT_H_
#define WAGGLE_SEARCH_EVAL_FEATURE_LAYOUT_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace waggle {

// The number of a row of weights.
enum class Feature : uint16_t {};

constexpr size_t Index(Feature feature) { return static_cast<size_t>(feature); }

// A run of features from kFirst on: one for each combination of some small values.
template <size_t kFirst, size_t... kRanges>
struct FeatureBlock {
  static constexpr size_t kEnd = kFirst + (kRanges * ...);

  // Takes a number, bool or enum below each range.
  static constexpr Feature At(auto... values) {
    size_t index = 0;
    ((index = index * kRanges + static_cast<size_t>(values)), ...);
    return static_cast<Feature>(kFirst + index);
  }
};

// `value`, or the last value of the range if it lies beyond.
template <size_t kRange>
constexpr size_t Capped(auto value) {
  return std::min(static_cast<size_t>(value), kRange - 1);
}

}  // namespace waggle

#endif  // WAGGLE_SEARCH_EVAL_FEATURE_LAYOUT_H_
