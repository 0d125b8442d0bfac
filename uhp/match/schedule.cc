#include "uhp/match/schedule.h"

namespace waggle {

Schedule::Schedule(int engine_count, bool is_gauntlet, int games) : games_(games) {
  for (int first = 0; first < (is_gauntlet ? 1 : engine_count); ++first) {
    for (int second = first + 1; second < engine_count; ++second) {
      pairings_.emplace_back(first, second);
    }
  }
}

int Schedule::GameCount(Shard shard) const {
  int count = 0;
  for (int index = 0; index < IndexLimit(); ++index) count += At(index, shard) ? 1 : 0;
  return count;
}

std::optional<Fixture> Schedule::At(int index, Shard shard) const {
  const int pair = index / kGamesPerPair;
  const int leg = index % kGamesPerPair;
  const int round = pair / static_cast<int>(pairings_.size());
  if (kGamesPerPair * round + leg >= games_ || !shard.Owns(pair)) return std::nullopt;
  const auto [first, second] = pairings_[pair % pairings_.size()];
  return Fixture{index, round, leg == 0 ? std::array{first, second} : std::array{second, first}};
}

}  // namespace waggle
