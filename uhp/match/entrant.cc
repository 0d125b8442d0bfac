#include "uhp/match/entrant.h"

#include <algorithm>
#include <optional>
#include <thread>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/quote.h"
#include "engine/status_macros.h"

namespace waggle {
namespace {

constexpr absl::Duration kTrialMoveTime = absl::Milliseconds(10);
constexpr uint64_t kTrialNodes = 100;

bool IsSameValue(absl::string_view left, absl::string_view right) {
  double left_number = 0;
  double right_number = 0;
  return absl::EqualsIgnoreCase(left, right) ||
         (absl::SimpleAtod(left, &left_number) && absl::SimpleAtod(right, &right_number) &&
          left_number == right_number);
}

absl::Status SetOptions(const EngineSettings& settings, Client& client) {
  for (const auto& [name, value] : settings.options) {
    const std::string command = absl::StrCat("options set ", name, " ", value);
    WAGGLE_ASSIGN_OR_RETURN(const Reply reply, client.Ask(command, settings.reply_timeout));
    // Some engines put a value right rather than refuse it.
    const std::optional<ListedOption> result = ParseOptionLine(reply.Answer());
    if (reply.Refusal() || (result && !IsSameValue(result->value, value))) {
      return absl::FailedPreconditionError(
          absl::StrCat("did not accept the option ", name, "=", value, ": ",
                       Quote(reply.Refusal().value_or(reply.Answer()))));
    }
  }
  return absl::OkStatus();
}

// The same kinds of limit, each so small that the search ends at once.
SearchLimits TrialLimits(const MoveLimits& limits) {
  SearchLimits trial = GameClock(limits.time).Limits();
  if (trial.move_time) trial.move_time = kTrialMoveTime;
  if (trial.clock) trial.clock->remaining = trial.clock->increment = kTrialMoveTime;
  if (limits.depth) trial.depth = 1;
  if (limits.nodes) trial.nodes = kTrialNodes;
  return trial;
}

// The most standard first.
std::vector<TimeSpelling> SpellingsToTry(const MoveLimits& limits, bool has_clock) {
  const TimeControl& time = limits.time;
  const bool needs_budget = time.clock && !has_clock;
  if (limits.depth || (!time.move_time && !needs_budget)) return {TimeSpelling::kTimeSpan};
  const absl::Duration second = absl::Seconds(1);
  const bool needs_fractions = time.move_time.value_or(second) % second != absl::ZeroDuration() ||
                               (needs_budget && MoveBudget(*time.clock) < second);
  if (needs_fractions) return {TimeSpelling::kTimeSpan, TimeSpelling::kSeconds};
  return {TimeSpelling::kTimeSpan, TimeSpelling::kSeconds, TimeSpelling::kWholeSeconds};
}

// FailedPrecondition if the engine refuses, or a Client's error.
absl::Status Try(const std::vector<std::string>& commands, absl::Duration timeout, Client& client) {
  for (const std::string& command : commands) {
    WAGGLE_ASSIGN_OR_RETURN(const Reply reply, client.Ask(command, timeout));
    if (const std::optional<absl::string_view> refusal = reply.Refusal()) {
      return absl::FailedPreconditionError(
          absl::StrCat("answers ", Quote(command), " with ", Quote(*refusal)));
    }
  }
  return absl::OkStatus();
}

// An engine that crashes or hangs on a spelling has not refused it, and if none is better, the
// games will show the fault for what it is.
absl::StatusOr<Dialect> FindDialect(const EngineSettings& settings, GameType type,
                                    const std::atomic<bool>* cancel, RunningEngine& engine) {
  const bool has_clock = engine.greeting.Has("Clock");
  std::optional<Dialect> fallback;
  absl::Status refusal;
  for (const TimeSpelling spelling : SpellingsToTry(settings.limits, has_clock)) {
    const Dialect dialect = {has_clock, spelling};
    const absl::Status status =
        Try({NewGameCommand(Game(type)), BestMoveCommand(TrialLimits(settings.limits), dialect)},
            settings.reply_timeout, engine.client);
    if (status.ok()) return dialect;
    if (absl::IsFailedPrecondition(status)) {
      refusal.Update(status);
    } else {
      fallback = fallback.value_or(dialect);
      WAGGLE_ASSIGN_OR_RETURN(engine, StartEngine(settings, cancel));
    }
  }
  if (fallback) return *fallback;
  return absl::FailedPreconditionError(absl::StrCat("cannot play ", FormatGameType(type), " at ",
                                                    FormatLimits(settings.limits), ": it ",
                                                    refusal.message()));
}

}  // namespace

absl::StatusOr<RunningEngine> StartEngine(const EngineSettings& settings,
                                          const std::atomic<bool>* cancel) {
  WAGGLE_ASSIGN_OR_RETURN(Client client, Client::Start(settings.launch, cancel));
  const absl::StatusOr<Reply> reply = client.Receive(settings.reply_timeout);
  if (absl::IsUnavailable(reply.status()) && !settings.launch.show_errors) {
    return absl::UnavailableError(
        absl::StrCat(reply.status().message(), "; --stderr may show why"));
  }
  WAGGLE_RETURN_IF_ERROR(reply.status());
  WAGGLE_ASSIGN_OR_RETURN(Greeting greeting, ParseGreeting(*reply));
  WAGGLE_RETURN_IF_ERROR(SetOptions(settings, client));
  return RunningEngine{std::move(client), std::move(greeting)};
}

absl::StatusOr<Entrant> Admit(const EngineSettings& settings, GameType type,
                              const std::atomic<bool>* cancel) {
  WAGGLE_ASSIGN_OR_RETURN(RunningEngine engine, StartEngine(settings, cancel));
  WAGGLE_RETURN_IF_ERROR(engine.greeting.CheckCapabilities(type));
  Entrant entrant = {.settings = settings, .id = engine.greeting.id};
  if (settings.name.empty()) entrant.settings.name = entrant.id;
  WAGGLE_ASSIGN_OR_RETURN(const Reply options,
                          engine.client.Ask("options", settings.reply_timeout));
  entrant.core_use = CoreUseOf(options, CoreCount());
  WAGGLE_ASSIGN_OR_RETURN(entrant.dialect, FindDialect(settings, type, cancel, engine));
  engine.client.Quit();
  return entrant;
}

int CoreCount() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

}  // namespace waggle
