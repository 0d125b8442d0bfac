#include "uhp/play/play_command.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "engine/quote.h"
#include "engine/status_macros.h"
#include "uhp/cli/converters.h"
#include "uhp/cli/game_argument.h"
#include "uhp/cli/game_clock.h"
#include "uhp/cli/search_flags.h"
#include "uhp/play/game_loop.h"
#include "uhp/play/save_files.h"
#include "uhp/play/saved_game.h"

namespace waggle {
namespace {

constexpr absl::string_view kHouseGame = "Base+ML+QueenFirst";
// A person does not miss it, and a busy machine should not lose the engine a game.
constexpr absl::Duration kMoveOverhead = absl::Milliseconds(200);

// What is left empty stays as it is in a saved game.
struct PlayArguments {
  GameArgument game;
  bool resume = false;
  std::optional<std::optional<Color>> engine_side;
  std::optional<int> level;
  TimeControl control;
  std::string save_name;
  SearchLimits limits;
  SearchOptions options = {.move_overhead = kMoveOverhead, .random_opening = true};
};

Flag SideFlag(PlayArguments& arguments) {
  const auto read = [&arguments](absl::string_view side) {
    arguments.engine_side.emplace();
    if (side != "both") arguments.engine_side = side == "white" ? Color::kBlack : Color::kWhite;
    return absl::OkStatus();
  };
  return {"--side", Flag::Converter{.read = read, .choices = {"white", "black", "both"}},
          "Your colour; both is for two people [default the side to move]"};
}

Flag ThinkingTimeFlag(SearchLimits& limits) {
  Flag flag = SecondsFlag(limits);
  flag.help = absl::StrCat("The longest that Waggle thinks; ", FormatSeconds(kUnhurriedMoveTime),
                           " in a game without time limits");
  return flag;
}

std::vector<Flag> PlayFlags(PlayArguments& arguments) {
  std::vector<Flag> flags = {
      {"--level", &arguments.level,
       absl::StrCat("From a first game to full strength; ", kDefaultLevel, " if not given"),
       Flag::Range{1, kMaxSkillLevel}},
      SideFlag(arguments),
      {"--tc", ParsedInto(arguments.control.clock, ParseClock),
       "Each player's clock: [MOVES/][MINUTES:]SECONDS[+INCREMENT], such as 10:00+5"},
      {"--st", ParsedInto(arguments.control.move_time, ParseSeconds), "Seconds for each move"},
      {"--resume", &arguments.resume, "Go on with this folder's latest unfinished game"},
      {"--save", &arguments.save_name, "A new file to keep the game in"},
      ThinkingTimeFlag(arguments.limits),
      ThreadsFlag(arguments.options.threads),
      TableSizeFlag(arguments.options),
      SeedFlag(arguments.options),
      {"--game", &arguments.game.text, "The same as GAME"},
  };
  AddGameFlags(arguments.game, flags, kHouseGame);
  return flags;
}

void ApplyArguments(const PlayArguments& arguments, TimedGame& game) {
  const Players players = {.engine = arguments.engine_side.value_or(game.players().engine),
                           .level = arguments.level.value_or(game.players().level)};
  game.set_players(players);
  const TimeControl& control = arguments.control;
  const bool is_other_control = (control.clock || control.move_time) && control != game.control();
  if (is_other_control) game = TimedGame(game.game(), players, control);
}

absl::StatusOr<std::string> ChooseGame(const PlayArguments& arguments,
                                       const std::filesystem::path& folder) {
  const std::string& given = arguments.game.text;
  if (given.empty()) return arguments.resume ? FindUnfinishedGame(folder) : std::string(kHouseGame);
  if (arguments.resume && IsGameString(given)) {
    return absl::InvalidArgumentError("--resume is for a saved game, but " + Quote(given) +
                                      " starts a new one");
  }
  return given;
}

absl::Status Play(PlayArguments arguments) {
  const std::filesystem::path folder = ".";
  WAGGLE_ASSIGN_OR_RETURN(arguments.game.text, ChooseGame(arguments, folder));
  WAGGLE_ASSIGN_OR_RETURN(GameRecord record, LoadGame(arguments.game));
  // A saved game's clocks belong to its last position.
  if (arguments.game.ply) record.tags = {};
  WAGGLE_ASSIGN_OR_RETURN(TimedGame game, RestoreGame(record));

  std::string date(record.tags.Get("Date"));
  if (date.empty()) date = FormatDateTag(absl::Now(), absl::LocalTimeZone());
  SaveFiles files(folder, date);
  files.Adopt(arguments.game.text, game);
  if (!game.IsForfeited()) ApplyArguments(arguments, game);
  if (!arguments.save_name.empty()) {
    WAGGLE_RETURN_IF_ERROR(files.SaveCopy(game, arguments.save_name));
    files.Adopt(arguments.save_name, game);
  }
  return RunGame(game, files, {arguments.options, arguments.limits.move_time});
}

}  // namespace

Subcommand PlayCommand() {
  const auto arguments = std::make_shared<PlayArguments>();
  return {.name = "play",
          .summary = "Play in the terminal, against Waggle or another person",
          .example = "waggle play Base+MLP --level 3 --side black --tc 10:00+5",
          .flags = PlayFlags(*arguments),
          .run = [arguments] { return Play(*arguments); }};
}

}  // namespace waggle
