#include "engine/instruction_set.h"

#include <array>
#include <cstddef>

#include "absl/strings/str_cat.h"

namespace waggle {

absl::string_view InstructionSetName(InstructionSet set) {
  constexpr std::array<absl::string_view, 3> kNames = {"baseline", "avx2", "avx512"};
  return kNames[static_cast<size_t>(set)];
}

// The features asked for here are those that cmake/InstructionSets.cmake turns on.
std::vector<InstructionSet> SupportedInstructionSets() {
  std::vector<InstructionSet> sets = {InstructionSet::kBaseline};
#ifdef __x86_64__
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt")) {
    return sets;
  }
  sets.push_back(InstructionSet::kAvx2);
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vbmi") &&
      __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq") &&
      __builtin_cpu_supports("avx512vnni")) {
    sets.push_back(InstructionSet::kAvx512);
  }
#endif
  return sets;
}

InstructionSet BestInstructionSet() {
  static const InstructionSet kBest = SupportedInstructionSets().back();
  return kBest;
}

absl::Status CheckInstructionSet(InstructionSet set) {
  if (set <= BestInstructionSet()) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("this processor does not run ", InstructionSetName(set)));
}

}  // namespace waggle
