// What an engine says about itself: its greeting and its options.

#ifndef WAGGLE_UHP_CLIENT_ENGINE_INFO_H_
#define WAGGLE_UHP_CLIENT_ENGINE_INFO_H_

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/game_type.h"
#include "uhp/client/client.h"

namespace waggle {

struct Greeting {
  std::string id;
  std::vector<std::string> capabilities;

  // Whole names match, in any letter case.
  bool Has(absl::string_view capability) const;
  // The game type with all that it claims.
  GameType FullestGameType() const;
  // The error names those that `type` needs and it does not claim.
  absl::Status CheckCapabilities(GameType type) const;
};

absl::StatusOr<Greeting> ParseGreeting(const Reply& reply);

struct ListedOption {
  absl::string_view name;
  absl::string_view value;
};

// Reads "Name;type;value;...".
std::optional<ListedOption> ParseOptionLine(absl::string_view line);

struct CoreUse {
  int threads = 1;
  bool ponders = false;
};

// As far as the reply to `options` tells, on a machine with that many cores.
CoreUse CoreUseOf(const Reply& options, int cores);

// The State word of the GameString in a reply, if it has one.
std::optional<GameState> StateOf(const Reply& reply);

// The command that sets up `game`.
std::string NewGameCommand(const Game& game);

}  // namespace waggle

#endif  // WAGGLE_UHP_CLIENT_ENGINE_INFO_H_
