// How one engine takes part in a match, and the KEY=VALUE words that say so.

#ifndef WAGGLE_UHP_MATCH_ENGINE_SETTINGS_H_
#define WAGGLE_UHP_MATCH_ENGINE_SETTINGS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"
#include "uhp/cli/flag.h"
#include "uhp/cli/game_clock.h"
#include "uhp/client/child_process.h"

namespace waggle {

struct MoveLimits {
  TimeControl time;
  std::optional<int> depth;
  std::optional<uint64_t> nodes;
  bool declines_clock = false;  // By tc=inf, which is no limit but rules out the shared ones.

  bool is_timed() const { return time.clock || time.move_time; }
  bool empty() const { return !is_timed() && !depth && !nodes; }
};

// Such as "tc=10+0.1" or "st=0.5 depth=6".
std::string FormatLimits(const MoveLimits& limits);

struct EngineSettings {
  // Engines answer some milliseconds late, and a busy machine adds tens more.
  static constexpr absl::Duration kDefaultMargin = absl::Milliseconds(100);
  static constexpr absl::Duration kDefaultReplyTimeout = absl::Seconds(10);
  static constexpr absl::Duration kDefaultSearchTimeout = absl::Minutes(2);

  Launch launch;
  std::string name;  // Empty for the one that it gives itself.
  std::vector<std::pair<std::string, std::string>> options;
  MoveLimits limits;
  absl::Duration margin = kDefaultMargin;
  // When silence becomes a hang: after most commands, and in a search with no limit on its time.
  absl::Duration reply_timeout = kDefaultReplyTimeout;
  absl::Duration search_timeout = kDefaultSearchTimeout;
  bool restart = false;  // Before each game.
};

// The keys are name, dir, tc, st, depth, nodes, timemargin, timeout, restart and option.NAME.
absl::Status ApplySetting(absl::string_view word, EngineSettings& settings);

// A flag for the setting of the same name.
Flag SettingFlag(const std::string& key, EngineSettings& settings, std::string help);

// Reads "NUMBER: KEY=VALUE..." into that one of `engines`, counting from 1.
absl::Status ApplyEngineSettings(absl::string_view text, std::vector<EngineSettings>& engines);

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_ENGINE_SETTINGS_H_
