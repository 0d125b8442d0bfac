// Turns what the user asked for into a match that is known to be playable.

#ifndef WAGGLE_UHP_MATCH_MATCH_PLAN_H_
#define WAGGLE_UHP_MATCH_MATCH_PLAN_H_

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/shard.h"
#include "uhp/match/engine_settings.h"
#include "uhp/match/openings.h"
#include "uhp/match/runner.h"
#include "uhp/match/sprt.h"

namespace waggle {

struct MatchRequest {
  static constexpr int kDefaultGames = 100;
  static constexpr int kDefaultSprtGames = 1'000'000;
  static constexpr int kDefaultMaxMoves = 150;

  std::vector<std::string> commands;
  EngineSettings each;
  std::vector<std::string> engine_settings;  // As ApplyEngineSettings reads them.
  OpeningSettings openings;
  std::optional<int> games;  // For each pairing.
  bool is_gauntlet = false;
  int max_moves = kDefaultMaxMoves;  // For each player.
  std::optional<Sprt> sprt;
  Shard shard;
  int concurrency = 1;
};

// Runs each engine briefly.
absl::StatusOr<Match> PlanMatch(const MatchRequest& request, const std::atomic<bool>& interrupted);

// Whole lines, on what would make the results mislead.
std::string Warnings(const Match& match);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_MATCH_PLAN_H_
