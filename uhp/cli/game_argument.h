// Turns a GAME on the command line into games. It is a game type, a GameString, the name of a game
// file, or "-" for standard input.

#ifndef WAGGLE_UHP_CLI_GAME_ARGUMENT_H_
#define WAGGLE_UHP_CLI_GAME_ARGUMENT_H_

#include <optional>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/record/record.h"
#include "uhp/cli/subcommand.h"

namespace waggle {

struct GameArgument {
  std::string text;        // Required on the command line, unless it is given a default here.
  int number = 1;          // Which of a file's games.
  std::optional<int> ply;  // How many of its moves to keep.
};

// Adds the positional GAME, --game-number and --ply. A `usual_game` is a default that the caller
// fills in, so that it can tell whether GAME was given.
void AddGameFlags(GameArgument& argument, std::vector<Flag>& flags,
                  absl::string_view usual_game = "");

// Whether a GAME is a game type or a GameString, rather than a file.
bool IsGameString(const std::string& text);

absl::StatusOr<GameRecord> LoadGame(const GameArgument& argument);

// Calls `visit` with each game in turn, or with an error that names the file, game, line and cause,
// until it fails. It is also an error if there is no game at all.
absl::Status ForEachGame(const std::string& text,
                         absl::FunctionRef<absl::Status(absl::StatusOr<GameRecord>)> visit);

}  // namespace waggle

#endif  // WAGGLE_UHP_CLI_GAME_ARGUMENT_H_
