// Times each command of the protocol, from its sending to its `ok`, in Waggle and another engine.

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "bench/compare.h"
#include "bench/sample_games.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/status_macros.h"
#include "uhp/cli/output.h"
#include "uhp/client/split_words.h"

namespace waggle {
namespace {

// A slow script gets fewer runs.
constexpr absl::Duration kTimeForScript = absl::Seconds(15);

struct Settings {
  std::string command;
  int runs = 100;
  uint64_t seed = 1;
};

struct Step {
  std::string name;  // Empty for one that only prepares the next.
  std::string line;  // Empty for the start of the engine.
};
using Script = std::vector<Step>;

// Of each step that the engine did not refuse.
using Times = std::map<std::string, std::vector<absl::Duration>>;

// The best time would be that of a rare, lucky order of waking the two processes.
absl::Duration Median(std::vector<absl::Duration> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

Step Named(const std::string& line) { return {line, line}; }

// Alone, because the other engine's `newgame` may empty the processor's caches before it.
Script StartUpScript() { return {{"start-up", ""}}; }

Script ScriptWithoutGame() {
  return {Named("info"),
          Named("options"),
          Named("options get NumThreads"),
          Named("options set NumThreads 1"),
          Named("newgame Base+MLP"),
          Named("help")};
}

// Each search follows a `newgame`, so that it cannot be answered from the one before. An untimed
// command refills the caches that a `newgame` may have emptied.
Script ScriptFor(const Game& game) {
  const std::string load = "newgame " + FormatGameString(game);
  const std::string move = FormatMove(game.position(), LegalMoves(game.position()).back());
  return {{"newgame", load},
          {"", "validmoves"},
          {"play", "play " + move},
          Named("undo"),
          Named("validmoves"),
          Named("perft 3"),
          Named("bestmove depth 1"),
          {"", load},
          Named("bestmove depth 4"),
          Named("pv"),
          Named("eval"),
          Named("show")};
}

absl::Status RunScript(const Script& script, const std::vector<std::string>& words, Times& times) {
  const Instant start = Now();
  WAGGLE_ASSIGN_OR_RETURN(Client engine, Greet(words));
  const absl::Duration start_up = Since(start);
  // The second pass finds the engine's memory in place, as all but the first move of a game do.
  for (const bool is_timed : {false, true}) {
    for (const Step& step : script) {
      const absl::StatusOr<Reply> reply =
          step.line.empty() ? Reply{.elapsed = start_up} : Require(engine, step.line);
      if (reply.ok()) {
        if (is_timed) times[step.name].push_back(reply->elapsed);
      } else if (&step == &script.front() || !absl::IsInvalidArgument(reply.status())) {
        return reply.status();  // It has not got the game, or has gone.
      }
    }
  }
  return absl::OkStatus();
}

std::string FormatRow(const std::string& name, const Times& ours, const Times& theirs) {
  const absl::Duration our_time = Median(ours.at(name));
  std::string row = absl::StrFormat("  %-26s %10.0f", name, absl::ToDoubleMicroseconds(our_time));
  if (const auto other = theirs.find(name); other != theirs.end()) {
    const absl::Duration their_time = Median(other->second);
    absl::StrAppendFormat(&row, " %10.0f %8.2f", absl::ToDoubleMicroseconds(their_time),
                          absl::FDivDuration(their_time, our_time));
  }
  return row + "\n";
}

// The runs alternate, so that a slow spell of the machine meets both engines.
absl::Status CompareOn(const std::string& title, const Script& script, const Settings& settings) {
  WAGGLE_ASSIGN_OR_RETURN(const std::vector<std::string> words, SplitWords(settings.command));
  Times ours;
  Times theirs;
  absl::Status their_status;
  const Instant start = Now();
  for (int run = 0; run < settings.runs && Since(start) < kTimeForScript; ++run) {
    WAGGLE_RETURN_IF_ERROR(RunScript(script, {WAGGLE_PROGRAM}, ours));
    if (their_status.ok()) their_status = RunScript(script, words, theirs);
  }
  std::string text = title + "\n";
  for (const Step& step : script) {
    if (!step.name.empty() && ours.contains(step.name)) text += FormatRow(step.name, ours, theirs);
  }
  if (!their_status.ok()) absl::StrAppend(&text, "  The other: ", their_status.message(), "\n");
  return Print(text);
}

absl::Status Compare(const Settings& settings) {
  WAGGLE_RETURN_IF_ERROR(Print(absl::StrFormat("%-28s %10s %10s %8s\n", "Microseconds, the median",
                                               "Waggle", "other", "ratio")));
  WAGGLE_RETURN_IF_ERROR(CompareOn("no process", StartUpScript(), settings));
  WAGGLE_RETURN_IF_ERROR(CompareOn("no game", ScriptWithoutGame(), settings));
  for (const auto& [name, game] : SampleGames(settings.seed)) {
    WAGGLE_RETURN_IF_ERROR(
        CompareOn(absl::StrCat(name, ", ", game.ply(), " plies"), ScriptFor(game), settings));
  }
  return absl::OkStatus();
}

}  // namespace

Subcommand CompareCommandsCommand() {
  auto settings = std::make_shared<Settings>();
  return {.name = "commands",
          .summary = "Time each command of the protocol beside another UHP engine's",
          .example = "waggle_compare commands 'nokamute uhp --num-threads=1'",
          .flags = {OtherEngineFlag(settings->command),
                    RunsFlag(settings->runs),
                    {"--seed", &settings->seed, "Decides the games"}},
          .run = [settings] { return Compare(*settings); }};
}

}  // namespace waggle
