// The list of the protocol's commands, and the help that describes them.

#include <array>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/quote.h"
#include "engine/status_macros.h"
#include "uhp/server/session.h"

namespace waggle {
namespace {

constexpr absl::string_view kLimitsHelp = R"(The first limit reached ends the search:
  depth N                      plies
  time hh:mm:ss                time for this move
  seconds S                    the same in decimal seconds
  depthorseconds N S           depth N seconds S
  clock REMAINING [INCREMENT]  the mover's clock in decimal seconds
  movestogo N                  moves until that clock is refilled
  nodes N                      positions
  infinite                     until stopped, as with no limit
)";

constexpr absl::string_view kMoveHelp =
    R"(A move is a piece and where it goes, beside or on a piece X:
  \X north-west   X/ north-east   -X west   X- east   /X south-west   X\ south-east   X on top
The first move is a piece alone. `validmoves` also shows how to pull, swap and push.
)";

}  // namespace

std::span<const Session::Command> Session::Commands() {
  using enum Needs;
  static constexpr auto kCommands = std::to_array<Command>({
      {"info", "", kNothing, &Session::Info, "Name the engine and its capabilities", "info"},
      {"newgame", "[TYPE | GAMESTRING]", kNothing, &Session::NewGame, "Start or load a game",
       "newgame Base+MLP"},
      {"play", "MOVE", kUnfinishedGame, &Session::Play, "Play a move", "play bG1 wS1-", kMoveHelp},
      {"pass", "", kUnfinishedGame, &Session::Play, "Pass, if there is no other move", "pass"},
      {"validmoves", "", kUnfinishedGame, &Session::ValidMoves, "List the legal moves",
       "validmoves"},
      {"bestmove", "[LIMIT...]", kUnfinishedGame, &Session::BestMove,
       "Choose a move without playing it", "bestmove time 00:00:05", kLimitsHelp},
      {"undo", "[N]", kGame, &Session::Undo, "Take back one move, or N", "undo 2"},
      {"options", "[get NAME | set NAME VALUE]", kNothing, &Session::Options,
       "Show or change the options", "options set NumThreads 2"},
      {"perft", "[[divide] N]", kGame, &Session::CountLeaves, "Count the sequences of N moves",
       "perft divide 4"},
      {"pv", "", kGame, &Session::PrincipalVariation, "Show the last search's line", "pv"},
      {"eval", "", kUnfinishedGame, &Session::Evaluate, "Score the position without a search",
       "eval"},
      {"show", "", kGame, &Session::Show, "Draw the board and both hands", "show"},
      {"help", "[COMMAND]", kNothing, &Session::Help, "List the commands, or explain one",
       "help bestmove"},
      {"stop", "", kNothing, nullptr, "End each search or perft sent so far; no reply", "stop"},
      {"exit", "", kNothing, nullptr, "Quit; no reply", "exit"},
  });
  return kCommands;
}

absl::StatusOr<const Session::Command*> Session::FindCommand(absl::string_view name) {
  if (name == "?") name = "help";
  for (const Command& command : Commands()) {
    if (absl::EqualsIgnoreCase(command.name, name)) return &command;
  }
  return absl::InvalidArgumentError(
      absl::StrCat("there is no command ", Quote(name), "; see `help`"));
}

Session::Reply Session::Help(const Request& request) {
  const auto describe = [](const Command& command) {
    return absl::StrFormat("%-37s%s\n", absl::StrCat(command.name, " ", command.arguments),
                           command.summary);
  };
  if (request.arguments.empty()) {
    std::string text;
    for (const Command& command : Commands()) text += describe(command);
    return text + "Example: newgame Base+MLP, then play wS1, then bestmove depth 4\n";
  }
  WAGGLE_ASSIGN_OR_RETURN(const Command* command, FindCommand(request.arguments));
  return absl::StrCat(describe(*command), command->details, "Example: ", command->example, "\n");
}

}  // namespace waggle
