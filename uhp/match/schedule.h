// Which engines meet in each game of a match.

#ifndef WAGGLE_UHP_MATCH_SCHEDULE_H_
#define WAGGLE_UHP_MATCH_SCHEDULE_H_

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "engine/piece.h"
#include "engine/shard.h"
#include "uhp/match/game_summary.h"

namespace waggle {

struct Fixture {
  int index = 0;  // As in GameSummary.
  int round = 0;  // From 0. In each round, every pairing plays the same opening with each colour.
  std::array<int, kColorCount> engines{};
};

class Schedule {
 public:
  // In a gauntlet the first engine meets each other one, and otherwise all meet. Each pairing plays
  // `games` games, and if that is odd, its last has no partner.
  Schedule(int engine_count, bool is_gauntlet, int games);

  // Above every index.
  int64_t IndexLimit() const {
    return int64_t{kGamesPerPair} * RoundCount() * std::ssize(pairings_);
  }
  int RoundCount() const { return (games_ + 1) / kGamesPerPair; }
  int GameCount(Shard shard) const;
  // Nothing unless that game is played, and by this shard. A pair is never split.
  std::optional<Fixture> At(int index, Shard shard) const;

 private:
  std::vector<std::pair<int, int>> pairings_;
  int games_;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_SCHEDULE_H_
