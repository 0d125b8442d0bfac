// Turning self-play games into what the network should learn from each position.

#ifndef WAGGLE_SEARCH_TRAIN_EXAMPLES_H_
#define WAGGLE_SEARCH_TRAIN_EXAMPLES_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "search/eval/policy_features.h"
#include "search/eval/value_features.h"
#include "search/train/selfplay.h"

namespace waggle {

// A view into an ExamplePool.
struct Example {
  std::span<const Feature> mover;
  std::span<const Feature> waiter;
  float winning_chance;
  // Empty where the position does not teach a choice of move.
  std::span<const PolicyFeatures::Actor> actors;
  std::span<const PolicyFeatures::Target> targets;
  std::span<const PolicyFeatures::Halves> moves;
  size_t best_move;
};

// The examples from some games, in a few flat arrays.
class ExamplePool {
 public:
  // `hindsight` is the share of the next position's label in a label; the search's score is the
  // rest.
  explicit ExamplePool(double hindsight) : hindsight_(hindsight) {}

  size_t size() const { return entries_.size(); }
  Example operator[](size_t index) const;

  // Takes the positions at the plies `first`, `first + stride` and so on.
  void Add(const SelfPlayGame& game, int first, int stride);
  void Clear();

 private:
  struct Slice {
    uint32_t first = 0;
    uint32_t size = 0;
  };
  struct Entry {
    Slice mover;
    Slice waiter;
    Slice actors;
    Slice targets;
    Slice moves;
    uint32_t best_move = 0;
    float winning_chance = 0;
  };

  void AddPosition(const Position& position, Move previous, const LabelledMove& label,
                   double winning_chance);
  void AddChoice(const Position& position, const Survey& survey, Move previous, Move best,
                 Entry& entry);
  template <typename Item>
  static Slice Append(std::span<const Item> items, std::vector<Item>& all);

  double hindsight_;
  std::vector<Entry> entries_;
  std::vector<Feature> features_;
  std::vector<PolicyFeatures::Actor> actors_;
  std::vector<PolicyFeatures::Target> targets_;
  std::vector<PolicyFeatures::Halves> moves_;
  PolicyFeatures policy_;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_TRAIN_EXAMPLES_H_
