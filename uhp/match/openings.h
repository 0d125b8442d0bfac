// The positions that the games of a match start from.

#ifndef WAGGLE_UHP_MATCH_OPENINGS_H_
#define WAGGLE_UHP_MATCH_OPENINGS_H_

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/game.h"
#include "engine/game_type.h"
#include "engine/piece.h"

namespace waggle {

struct OpeningSettings {
  static constexpr int kDefaultPlies = 4;

  // For a file, the type that all its games must have. For random openings, Base if there is none.
  std::optional<GameType> type;
  std::string file;  // Empty for random openings.
  uint64_t seed = 1;
  // How many random moves to make, or the most to take from each game of the file.
  std::optional<int> plies;
  KindSet random_kinds;        // Each joins a round's game type with even odds.
  std::optional<int> balance;  // The furthest from even that our search may score one, in points.
};

class Openings {
 public:
  static absl::StatusOr<Openings> Load(const OpeningSettings& settings);

  // The same on every machine, and safe to call from several threads. A file's games are taken in
  // order, and then again.
  absl::StatusOr<Game> ForRound(int round, const std::atomic<bool>& cancel) const;

  // With all that any opening has.
  GameType fullest_type() const { return fullest_type_; }
  int longest_plies() const { return longest_plies_; }
  // At most this many of them differ. Nothing if chance alone makes enough.
  std::optional<int64_t> Variety() const;
  // None for random openings.
  const std::vector<std::string>& listed() const { return listed_; }

 private:
  absl::Status List(const Game& game);
  absl::StatusOr<Game> Draw(int round, const std::atomic<bool>& cancel) const;

  OpeningSettings settings_;
  GameType fullest_type_;
  int longest_plies_ = 0;
  std::vector<std::string> listed_;  // As GameStrings, which are far smaller than Games.
};

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_OPENINGS_H_
