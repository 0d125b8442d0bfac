#include "uhp/match/match_command.h"

#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"
#include "search/score.h"
#include "uhp/cli/console.h"
#include "uhp/cli/converters.h"
#include "uhp/cli/output.h"
#include "uhp/cli/search_flags.h"
#include "uhp/match/match_file.h"
#include "uhp/match/match_plan.h"
#include "uhp/match/report.h"
#include "uhp/match/runner.h"

namespace waggle {
namespace {

constexpr int kMaxConcurrency = 1024;
constexpr int kMaxOpeningPlies = 200;
constexpr int kMaxMovesPerPlayer = kMaxGamePlies / kColorCount;

struct Arguments {
  MatchRequest request;
  std::vector<std::string> options;
  std::string pgn;
  bool json = false;
};

absl::StatusOr<KindSet> ParseExtraKinds(absl::string_view letters) {
  WAGGLE_ASSIGN_OR_RETURN(const GameType type, ParseGameType(absl::StrCat("Base+", letters)));
  if (type.queen_first) return absl::InvalidArgumentError("it takes only the letters of pieces");
  return type.kinds - kBaseKinds;
}

std::vector<Flag> Flags(Arguments& arguments) {
  MatchRequest& request = arguments.request;
  EngineSettings& each = request.each;
  OpeningSettings& openings = request.openings;
  return {
      {.name = "COMMAND",
       .variable = &request.commands,
       .help = "Each engine's command line, in quotes; it is run without a shell",
       .required = true},
      {"--game", ParsedInto(openings.type, ParseGameType), "The game type [default Base]"},
      {"--games", &request.games,
       absl::StrCat("Games for each pairing; ", MatchRequest::kDefaultGames,
                    ", or until an SPRT ends"),
       Flag::Range{1, kMaxMatchGames}},
      SettingFlag("tc", each, "Each player's clock: [MOVES/][MINUTES:]SECONDS[+INCREMENT]"),
      SettingFlag("st", each, "Seconds for each move"),
      SettingFlag("depth", each, "Plies to search for each move"),
      SettingFlag("nodes", each, "Nodes to search for each move"),
      SettingFlag("timemargin", each,
                  absl::StrCat("Milliseconds by which a move may be late [default ",
                               absl::ToInt64Milliseconds(each.margin), "]")),
      SettingFlag("timeout", each,
                  absl::StrCat("Seconds of silence that count as a hang [default ",
                               FormatSeconds(each.reply_timeout), ", and ",
                               FormatSeconds(each.search_timeout), " for an untimed search]")),
      {"--option", &arguments.options, "NAME=VALUE, a UHP option for every engine"},
      {"--engine", &request.engine_settings,
       "One engine's own settings, such as '2: name=old st=1 option.NumThreads=1'; also tc, "
       "depth, nodes, timemargin, timeout, dir and restart=on"},
      {"--gauntlet", &request.is_gauntlet, "Play the first engine against each other one only"},
      {"--max-moves", &request.max_moves, "Draw after this many moves by each player",
       Flag::Range{1, kMaxMovesPerPlayer}},
      {"--seed", &openings.seed, "Decides the random openings"},
      {"--opening-plies", &openings.plies,
       absl::StrCat("The length of the openings; ", OpeningSettings::kDefaultPlies,
                    " random plies, or all that the file has"),
       Flag::Range{0, kMaxOpeningPlies}},
      {"--balance", &openings.balance,
       "Keep only random openings that Waggle scores within this many points of even",
       Flag::Range{0, Score::MaxEstimate().points()}},
      {"--random-pieces", ParsedInto(openings.random_kinds, ParseExtraKinds),
       "Letters of pieces, such as TWIKZUDHE; a random set of them joins each pair of games"},
      {"--openings", &openings.file, "Take the openings from a file of GameStrings, PGN or SGF"},
      {"--sprt", ParsedInto(request.sprt, ParseSprt),
       "Stop when a test decides: ELO0,ELO1[,ALPHA,BETA][,normalized|logistic]"},
      {"--concurrency", &request.concurrency, "Games to play at once",
       Flag::Range{1, kMaxConcurrency}},
      ShardFlag(request.shard),
      {"--pgn", &arguments.pgn, "Write the games here; the same command resumes from them"},
      {"--json", &arguments.json, "Report in JSON"},
      {"--stderr", &each.launch.show_errors, "Show the engines' standard error"},
  };
}

absl::Status Run(Arguments& arguments) {
  for (const std::string& option : arguments.options) {
    if (!ApplySetting("option." + option, arguments.request.each).ok()) {
      return absl::InvalidArgumentError("--option takes NAME=VALUE, not " + option);
    }
  }
  const std::atomic<bool>& interrupted = CatchInterrupts().raised;
  WAGGLE_ASSIGN_OR_RETURN(const Match match, PlanMatch(arguments.request, interrupted));
  Tally tally;
  std::optional<MatchWriter> writer;
  if (!arguments.pgn.empty()) {
    WAGGLE_ASSIGN_OR_RETURN(writer, MatchWriter::Resume(arguments.pgn, match.header, tally));
  }
  if (tally.game_count() > 0) {
    std::cerr << "resuming " << arguments.pgn << ", games played: " << tally.game_count() << '\n';
  }
  std::cerr << Warnings(match);

  absl::Status status = RunMatch(match, interrupted, writer ? &*writer : nullptr, tally);
  if (!status.ok() && writer) {
    status = {status.code(), absl::StrCat(status.message(), "; the same command resumes")};
  }
  status.Update(Print((arguments.json ? FormatJsonReport : FormatReport)(match.header, tally)));
  return status;
}

}  // namespace

Subcommand MatchCommand() {
  const auto arguments = std::make_shared<Arguments>();
  return {.name = "match",
          .summary = "Referee a match or a tournament between UHP engines",
          .example =
              "waggle match --game Base+MLP --games 200 --tc 10+0.1 --pgn games.pgn waggle "
              "'nokamute --num-threads=1'",
          .flags = Flags(*arguments),
          .run = [arguments] { return Run(*arguments); }};
}

}  // namespace waggle
