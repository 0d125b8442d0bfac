#include "search/eval/inference.h"

#include "engine/kernel_choice.h"

namespace waggle {

WAGGLE_DECLARE_KERNEL(Inference, kInference)

const Inference& InferenceFor(InstructionSet set) { return WAGGLE_CHOOSE_KERNEL(set, kInference); }

}  // namespace waggle
