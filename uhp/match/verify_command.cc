#include "uhp/match/verify_command.h"

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/status_macros.h"
#include "uhp/cli/converters.h"
#include "uhp/cli/output.h"
#include "uhp/cli/progress_line.h"
#include "uhp/client/split_words.h"
#include "uhp/match/entrant.h"
#include "uhp/match/rules_examiner.h"
#include "uhp/match/verify_games.h"
#include "uhp/text/board_text.h"

namespace waggle {
namespace {

struct Arguments {
  static constexpr int kDefaultGames = 100;

  std::string command;
  EngineSettings engine;
  std::optional<GameType> type;
  int games = kDefaultGames;
  uint64_t seed = 1;
};

// After a difference, the remaining games are searched for an earlier one.
std::optional<Difference> FindDifference(const Arguments& arguments, GameType fullest,
                                         RulesExaminer& examiner) {
  std::optional<Difference> shortest;
  const auto examine = [&](const Game& game) {
    if (shortest && shortest->is_engine_gone) return;
    const int max_plies = shortest ? shortest->game.ply() - 1 : kMaxGamePlies;
    if (std::optional<Difference> difference = examiner.Examine(game, max_plies)) {
      shortest = std::move(difference);
    }
  };
  for (const Game& game : CornerGames(fullest)) examine(game);
  ProgressLine progress;
  for (int index = 0; index < arguments.games; ++index) {
    progress.Update([&] { return absl::StrCat("random game ", index + 1, "/", arguments.games); });
    Random random = SeededRandom(arguments.seed, index);
    examine(CrowdedRandomGame(arguments.type.value_or(RandomTypeWithin(fullest, random)), random));
  }
  if (!shortest) return std::nullopt;
  return examiner.Shorten(*std::move(shortest));
}

std::string FormatDifference(const Difference& difference) {
  const Game& game = difference.game;
  return absl::StrCat(FormatGameString(game), "\n\n", FormatPosition(game), "\n",
                      absl::StrJoin(difference.findings, "\n"), "\n");
}

absl::Status Verify(const Arguments& arguments, RunningEngine& engine) {
  const Greeting& greeting = engine.greeting;
  const GameType fullest = arguments.type.value_or(greeting.FullestGameType());
  WAGGLE_RETURN_IF_ERROR(WithContext(arguments.command, greeting.CheckCapabilities(fullest)));
  RulesExaminer examiner(engine.client, arguments.engine.reply_timeout);
  if (const std::optional<Difference> difference = FindDifference(arguments, fullest, examiner)) {
    WAGGLE_RETURN_IF_ERROR(Print(FormatDifference(*difference)));
    return absl::FailedPreconditionError(arguments.command + ": differs from our rules");
  }
  engine.client.Quit();
  return Print(absl::StrCat(
      greeting.id, " agrees in all ", examiner.position_count(), " positions, in game types up to ",
      FormatGameType(fullest), ".\n",
      examiner.ignores_repetition()
          ? "It plays on after a third repetition, where a match here ends in a draw.\n"
          : ""));
}

absl::Status Run(Arguments& arguments) {
  WAGGLE_ASSIGN_OR_RETURN(arguments.engine.launch.words, SplitWords(arguments.command));
  absl::StatusOr<RunningEngine> engine = StartEngine(arguments.engine, nullptr);
  return engine.ok() ? Verify(arguments, *engine) : WithContext(arguments.command, engine.status());
}

}  // namespace

Subcommand VerifyCommand() {
  const auto arguments = std::make_shared<Arguments>();
  return {.name = "verify",
          .summary = "Check another UHP engine's rules against ours",
          .example = "waggle verify --games 1000 'nokamute --num-threads=1'",
          .flags = {{.name = "COMMAND",
                     .variable = &arguments->command,
                     .help = "The engine's command line, in quotes; it is run without a shell",
                     .required = true},
                    {"--game", ParsedInto(arguments->type, ParseGameType),
                     "The type of the random games [default all that the engine claims]"},
                    {"--games", &arguments->games, "Random games, after the corner positions",
                     Flag::Range{0, std::numeric_limits<int>::max()}},
                    {"--seed", &arguments->seed, "Decides the random games"},
                    SettingFlag("timeout", arguments->engine,
                                absl::StrCat("Seconds of silence that count as a hang [default ",
                                             FormatSeconds(arguments->engine.reply_timeout), "]")),
                    {"--stderr", &arguments->engine.launch.show_errors,
                     "Show the engine's standard error"}},
          .run = [arguments] { return Run(*arguments); }};
}

}  // namespace waggle
