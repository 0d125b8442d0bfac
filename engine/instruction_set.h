// The instruction sets that the hot code is compiled for, and the choice among them.

#ifndef WAGGLE_ENGINE_INSTRUCTION_SET_H_
#define WAGGLE_ENGINE_INSTRUCTION_SET_H_

#include <cstdint>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace waggle {

// kBaseline is SSE2 on x86-64 and NEON on arm64. All give the same results.
enum class InstructionSet : uint8_t { kBaseline, kAvx2, kAvx512 };

// "baseline", "avx2" or "avx512".
absl::string_view InstructionSetName(InstructionSet set);

// Those that this build has and this processor runs, the fastest last.
std::vector<InstructionSet> SupportedInstructionSets();

InstructionSet BestInstructionSet();

// Fails unless it is one of those.
absl::Status CheckInstructionSet(InstructionSet set);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_INSTRUCTION_SET_H_
