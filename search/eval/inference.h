// Running the network. All of it is integer arithmetic, so every instruction set agrees.

#ifndef WAGGLE_SEARCH_EVAL_INFERENCE_H_
#define WAGGLE_SEARCH_EVAL_INFERENCE_H_

#include <cstdint>

#include "engine/instruction_set.h"
#include "search/eval/network.h"
#include "search/eval/policy_features.h"
#include "search/eval/value_features.h"
#include "search/score.h"

namespace waggle {

// A move's preference is this many times the logarithm of its chance of being best, plus a constant
// that is the same for all the moves of a position.
inline constexpr int kPreferencePerLogit = 256;
inline constexpr int32_t kMaxPreference = 100 * kPreferencePerLogit;

struct Inference {
  void (*describe_position)(const Position& position, const Survey& survey,
                            ValueFeatures& features);
  // `previous` is the move that led to the position, or a pass.
  void (*describe_moves)(const Position& position, const Survey& survey, Move previous,
                         const MoveList& moves, PolicyFeatures& features);
  Score (*evaluate)(const Network& network, const ValueFeatures& features);
  // Writes a preference for each move.
  void (*prefer)(const Network& network, const PolicyFeatures& features, int32_t* preferences);
};

const Inference& InferenceFor(InstructionSet set = BestInstructionSet());

}  // namespace waggle

#endif  // WAGGLE_SEARCH_EVAL_INFERENCE_H_
