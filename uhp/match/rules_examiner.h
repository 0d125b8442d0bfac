// Compares the legal moves and the results that another engine gives with our own.

#ifndef WAGGLE_UHP_MATCH_RULES_EXAMINER_H_
#define WAGGLE_UHP_MATCH_RULES_EXAMINER_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "engine/game.h"
#include "uhp/client/client.h"

namespace waggle {

struct Difference {
  Game game;
  std::vector<std::string> findings;  // A line each, on the game's last position.
  bool is_engine_gone = false;        // It crashed or hung, and can be asked no more.
};

class RulesExaminer {
 public:
  RulesExaminer(Client& client, absl::Duration timeout) : client_(&client), timeout_(timeout) {}

  // Plays through `game`, up to `max_plies`, and stops at the first position that differs.
  std::optional<Difference> Examine(const Game& game, int max_plies);
  // Leaves out moves for as long as the game still ends in a difference.
  Difference Shorten(Difference difference);

  int64_t position_count() const { return position_count_; }
  // Whether it played on after a third repetition. Programs differ there, so that is not a fault.
  bool ignores_repetition() const { return ignores_repetition_; }

 private:
  // `command` brings the engine to the end of `game`.
  std::optional<Difference> Compare(const std::string& command, const Game& game);
  absl::StatusOr<std::vector<std::string>> Findings(const std::string& command, const Game& game);
  std::optional<Difference> WithoutOneTurn(const Game& game, int& trials_left);

  Client* client_;
  absl::Duration timeout_;
  int64_t position_count_ = 0;
  bool ignores_repetition_ = false;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_RULES_EXAMINER_H_
