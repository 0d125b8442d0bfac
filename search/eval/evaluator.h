// One search thread's use of the network.

#ifndef WAGGLE_SEARCH_EVAL_EVALUATOR_H_
#define WAGGLE_SEARCH_EVAL_EVALUATOR_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/game_type.h"
#include "engine/key.h"
#include "search/eval/inference.h"

namespace waggle {

class Evaluator {
 public:
  void Use(const Network& network, InstructionSet set, GameType type) {
    // Keys do not cover the pieces in hand, which follow from the game type.
    if (&network != network_ || type != type_) recent_.fill(0);
    network_ = &network;
    type_ = type;
    inference_ = &InferenceFor(set);
  }

  // The score of a position with that TableKey, if it was evaluated lately.
  std::optional<Score> Recall(Key key) const {
    const uint64_t entry = recent_[Bits(key) % recent_.size()];
    if ((entry ^ Bits(key)) > UINT16_MAX) return std::nullopt;
    return Score(static_cast<int16_t>(entry));
  }

  Score Evaluate(const Position& position, const Survey& survey, Key key) {
    ValueFeatures features;
    inference_->describe_position(position, survey, features);
    const Score score = inference_->evaluate(*network_, features);
    recent_[Bits(key) % recent_.size()] =
        (Bits(key) & ~uint64_t{UINT16_MAX}) | static_cast<uint16_t>(score.points());
    return score;
  }

  // Writes a preference for each of the position's moves, which came about by `previous`.
  void Prefer(const Position& position, const Survey& survey, Move previous, const MoveList& moves,
              int32_t* preferences) {
    inference_->describe_moves(position, survey, previous, moves, policy_features_);
    inference_->prefer(*network_, policy_features_, preferences);
  }

 private:
  // Few enough to stay in the processor's cache beside the network.
  static constexpr size_t kRecentCount = 16'384;

  const Network* network_ = nullptr;
  const Inference* inference_ = nullptr;
  GameType type_;
  PolicyFeatures policy_features_;
  // Keys, each with a score in place of its lowest 16 bits.
  std::array<uint64_t, kRecentCount> recent_;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_EVAL_EVALUATOR_H_
