#include "uhp/match/match_plan.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/status_macros.h"
#include "uhp/client/split_words.h"

namespace waggle {
namespace {

// The same in every version and on every machine, since it is stored. This is 64-bit FNV-1a.
std::string Fingerprint(const std::vector<std::string>& parts) {
  constexpr uint64_t kOffsetBasis = 0xcbf29ce484222325;
  constexpr uint64_t kPrime = 0x100000001b3;
  uint64_t hash = kOffsetBasis;
  for (const unsigned char byte : absl::StrJoin(parts, "\n")) hash = (hash ^ byte) * kPrime;
  return absl::StrFormat("%016x", hash);
}

// A hash, so that a published file does not show the paths on the organiser's machine.
std::string Fingerprint(const Entrant& entrant) {
  const EngineSettings& settings = entrant.settings;
  std::vector<std::string> parts = settings.launch.words;
  parts.insert(parts.end(),
               {entrant.id, settings.name, settings.launch.directory, FormatLimits(settings.limits),
                FormatSeconds(settings.margin), FormatSeconds(settings.reply_timeout),
                FormatSeconds(settings.search_timeout), settings.restart ? "restart" : "",
                absl::StrJoin(settings.options, "\n", absl::PairFormatter("="))});
  return Fingerprint(parts);
}

std::string DescribeSettings(const MatchRequest& request, const Match& match) {
  const OpeningSettings& openings = request.openings;
  std::string text = absl::StrCat("game=", FormatGameType(match.openings.fullest_type()),
                                  " max-moves=", request.max_moves);
  if (openings.file.empty()) {
    absl::StrAppend(&text, " seed=", openings.seed,
                    " opening-plies=", openings.plies.value_or(OpeningSettings::kDefaultPlies));
  } else {
    absl::StrAppend(&text, " openings=", Fingerprint(match.openings.listed()));
  }
  if (!openings.random_kinds.empty()) {
    absl::StrAppend(&text, " random-pieces=", FormatGameType(openings.type.value_or(GameType())),
                    "/");
    for (const Kind kind : openings.random_kinds) text += Traits(kind).letter;
  }
  if (openings.balance) absl::StrAppend(&text, " balance=", *openings.balance);
  if (request.is_gauntlet) text += " gauntlet";
  for (size_t i = 0; i < match.entrants.size(); ++i) {
    absl::StrAppend(&text, " engine", i + 1, "=", Fingerprint(match.entrants[i]));
  }
  return text;
}

absl::StatusOr<std::vector<EngineSettings>> SettingsOfEngines(const MatchRequest& request) {
  std::vector<EngineSettings> engines;
  for (const std::string& command : request.commands) {
    EngineSettings& engine = engines.emplace_back(request.each);
    WAGGLE_ASSIGN_OR_RETURN(engine.launch.words, SplitWords(command));
    engine.limits = {};
  }
  for (const std::string& text : request.engine_settings) {
    WAGGLE_RETURN_IF_ERROR(ApplyEngineSettings(text, engines));
  }
  for (EngineSettings& engine : engines) {
    if (engine.limits.empty() && !engine.limits.declines_clock) engine.limits = request.each.limits;
    if (engine.limits.empty()) {
      return absl::InvalidArgumentError(
          "every engine needs a limit: --tc, --st, --depth or --nodes");
    }
  }
  return engines;
}

void MakeNamesDistinct(std::vector<Entrant>& entrants) {
  std::vector<std::string> names;
  names.reserve(entrants.size());
  for (const Entrant& entrant : entrants) names.push_back(entrant.settings.name);
  for (size_t i = 0; i < names.size(); ++i) {
    if (std::ranges::count(names, names[i]) > 1) {
      absl::StrAppend(&entrants[i].settings.name, " #", i + 1);
    }
  }
}

absl::StatusOr<Schedule> MakeSchedule(const MatchRequest& request) {
  const int engines = static_cast<int>(request.commands.size());
  if (engines < 2 || engines > kMaxEngines) {
    return absl::InvalidArgumentError(
        absl::StrCat("a match takes 2 to ", kMaxEngines, " engine commands, each in quotes"));
  }
  if (request.sprt && engines != 2) return absl::InvalidArgumentError("--sprt takes two engines");
  if (request.sprt && request.shard != Shard() && !request.games) {
    return absl::InvalidArgumentError(
        "--sprt with --shard needs --games, as shards do not stop early");
  }
  Schedule schedule(engines, request.is_gauntlet,
                    request.games.value_or(request.sprt ? MatchRequest::kDefaultSprtGames
                                                        : MatchRequest::kDefaultGames));
  if (schedule.IndexLimit() > kMaxMatchGames) {
    return absl::InvalidArgumentError(
        absl::StrCat("a match has at most ", kMaxMatchGames, " games"));
  }
  return schedule;
}

// The most that one game can keep busy.
int64_t CoresPerGame(const std::vector<Entrant>& entrants) {
  int64_t most = 1;
  for (const Entrant& mover : entrants) {
    for (const Entrant& waiter : entrants) {
      const bool ponders = &waiter != &mover && waiter.core_use.ponders;
      most =
          std::max(most, int64_t{mover.core_use.threads} + (ponders ? waiter.core_use.threads : 0));
    }
  }
  return most;
}

}  // namespace

absl::StatusOr<Match> PlanMatch(const MatchRequest& request, const std::atomic<bool>& interrupted) {
  WAGGLE_ASSIGN_OR_RETURN(Schedule schedule, MakeSchedule(request));
  WAGGLE_ASSIGN_OR_RETURN(const std::vector<EngineSettings> engines, SettingsOfEngines(request));
  WAGGLE_ASSIGN_OR_RETURN(Openings openings, Openings::Load(request.openings));
  Match match = {.schedule = std::move(schedule),
                 .openings = std::move(openings),
                 .max_plies = kColorCount * request.max_moves,
                 .concurrency = request.concurrency};
  if (match.openings.longest_plies() >= match.max_plies) {
    return absl::InvalidArgumentError(
        absl::StrCat("an opening of ", match.openings.longest_plies(),
                     " plies leaves nothing to play; raise --max-moves or lower --opening-plies"));
  }
  for (size_t i = 0; i < engines.size(); ++i) {
    absl::StatusOr<Entrant> entrant =
        Admit(engines[i], match.openings.fullest_type(), &interrupted);
    if (!entrant.ok()) {
      return WithContext(absl::StrCat("engine ", i + 1, " (", request.commands[i], ")"),
                         entrant.status());
    }
    match.entrants.push_back(*std::move(entrant));
  }
  MakeNamesDistinct(match.entrants);
  match.header = {.games = match.schedule.GameCount(Shard()),
                  .shard = request.shard,
                  .sprt = request.sprt,
                  .settings = DescribeSettings(request, match)};
  return match;
}

std::string Warnings(const Match& match) {
  std::string text;
  const int64_t threads = match.concurrency * CoresPerGame(match.entrants);
  if (threads > CoreCount()) {
    absl::StrAppend(&text, "warning: up to ", threads, " engine threads will share ", CoreCount(),
                    " cores; lower --concurrency, or set the engines' options\n");
    for (const Entrant& entrant : match.entrants) {
      absl::StrAppend(&text, "  ", entrant.settings.name, ": threads ", entrant.core_use.threads,
                      ", pondering ", entrant.core_use.ponders ? "on" : "off", "\n");
    }
  }
  const std::optional<int64_t> variety = match.openings.Variety();
  if (variety && *variety < match.schedule.RoundCount()) {
    absl::StrAppend(&text, "warning: openings repeat within ", kGamesPerPair * (*variety + 1),
                    " games, and repeated games make the Elo interval too narrow\n");
  }
  return text;
}

}  // namespace waggle
