// Starts an engine for a match, and checks beforehand that it can play it.

#ifndef WAGGLE_UHP_MATCH_ENTRANT_H_
#define WAGGLE_UHP_MATCH_ENTRANT_H_

#include <atomic>
#include <string>

#include "absl/status/statusor.h"
#include "engine/game_type.h"
#include "uhp/client/client.h"
#include "uhp/client/engine_info.h"
#include "uhp/match/dialect.h"
#include "uhp/match/engine_settings.h"

namespace waggle {

struct RunningEngine {
  Client client;
  Greeting greeting;
};

// Reads its greeting and sets its options. Besides a Client's errors, there is FailedPrecondition
// if the program cannot be run or refuses an option.
absl::StatusOr<RunningEngine> StartEngine(const EngineSettings& settings,
                                          const std::atomic<bool>* cancel);

// An engine that has been found fit.
struct Entrant {
  EngineSettings settings;  // With a name.
  std::string id;
  Dialect dialect;
  CoreUse core_use;
};

// Runs the engine briefly, to see that it has the capabilities for `type` and takes its limits. No
// capability announces limits, so each spelling is tried in a tiny search.
absl::StatusOr<Entrant> Admit(const EngineSettings& settings, GameType type,
                              const std::atomic<bool>* cancel);

int CoreCount();

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_ENTRANT_H_
