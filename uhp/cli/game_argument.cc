#include "uhp/cli/game_argument.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <system_error>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/record/game_string_reader.h"
#include "engine/record/reader.h"
#include "engine/status_macros.h"

namespace waggle {
namespace {

// On the command line, a GameString is held to the rules as strictly as in the protocol.
absl::StatusOr<GameRecord> RecordOfGameString(const std::string& text) {
  WAGGLE_ASSIGN_OR_RETURN(Game game, ParseGameString(text));
  return GameRecord{.game = std::move(game)};
}

std::string FileName(const std::string& path) { return path == "-" ? "standard input" : path; }

// Stops when `visit` returns false.
absl::Status ForEachTranscript(const std::string& path,
                               absl::FunctionRef<bool(const Transcript&)> visit) {
  const std::string name = FileName(path);
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  if (!file) return absl::ErrnoToStatus(errno, "cannot open " + name);
  RecordReader reader(path == "-" ? std::cin : file);
  bool has_game = false;
  while (const std::optional<Transcript> transcript = reader.Next()) {
    has_game = true;
    if (!visit(*transcript)) return absl::OkStatus();
  }
  if (file.bad()) return absl::ErrnoToStatus(errno, "cannot read " + name);
  return has_game ? absl::OkStatus() : absl::NotFoundError(name + " holds no game");
}

absl::StatusOr<GameRecord> ReplayFromFile(const std::string& path, const Transcript& transcript) {
  absl::StatusOr<GameRecord> record = Replay(transcript);
  if (record.ok()) return record;
  return absl::InvalidArgumentError(absl::StrCat(FileName(path), ": ", record.status().message()));
}

absl::StatusOr<GameRecord> ReadChosenGame(const std::string& text, int number) {
  absl::StatusOr<GameRecord> record;
  int64_t count = 1;
  if (IsGameString(text)) {
    record = RecordOfGameString(text);
  } else {
    WAGGLE_RETURN_IF_ERROR(ForEachTranscript(text, [&](const Transcript& transcript) {
      count = transcript.number;
      if (count == number) record = ReplayFromFile(text, transcript);
      // Whoever takes the first game may not know that there are others.
      return count < std::max(number, 2);
    }));
  }
  if (count < number) {
    return absl::OutOfRangeError(
        absl::StrCat("--game-number is ", number, ", but the input ends with game ", count));
  }
  if (count > number) {
    std::cerr << "waggle: taking the first game of " << FileName(text)
              << "; --game-number takes another\n";
  }
  return record;
}

absl::Status KeepPlies(GameRecord& record, int plies) {
  if (plies > record.game.ply()) {
    return absl::OutOfRangeError(
        absl::StrCat("--ply is ", plies, ", but the game ends at ply ", record.game.ply()));
  }
  if (plies < record.game.ply()) record.result.reset();
  while (record.game.ply() > plies) record.game.Undo();
  record.comments.erase(record.comments.upper_bound(plies), record.comments.end());
  return absl::OkStatus();
}

}  // namespace

bool IsGameString(const std::string& text) {
  std::error_code ignored;
  return StartsGameString(absl::StripAsciiWhitespace(text)) &&
         !std::filesystem::is_regular_file(text, ignored);
}

void AddGameFlags(GameArgument& argument, std::vector<Flag>& flags, absl::string_view usual_game) {
  std::string help = "A game type, a GameString, a game file, or - for standard input";
  if (!usual_game.empty()) absl::StrAppend(&help, " [default ", usual_game, "]");
  flags.push_back({.name = "GAME",
                   .variable = &argument.text,
                   .help = help,
                   .required = argument.text.empty() && usual_game.empty()});
  flags.push_back({"--game-number", &argument.number, "Which of the file's games to take",
                   Flag::Range{1, std::numeric_limits<int>::max()}});
  flags.push_back({"--ply", &argument.ply, "Take only this many of the game's moves",
                   Flag::Range{0, kMaxGamePlies}});
}

absl::StatusOr<GameRecord> LoadGame(const GameArgument& argument) {
  WAGGLE_ASSIGN_OR_RETURN(GameRecord record, ReadChosenGame(argument.text, argument.number));
  WAGGLE_RETURN_IF_ERROR(KeepPlies(record, argument.ply.value_or(record.game.ply())));
  return record;
}

absl::Status ForEachGame(const std::string& text,
                         absl::FunctionRef<absl::Status(absl::StatusOr<GameRecord>)> visit) {
  if (IsGameString(text)) return visit(RecordOfGameString(text));
  absl::Status status;
  WAGGLE_RETURN_IF_ERROR(ForEachTranscript(text, [&](const Transcript& transcript) {
    status = visit(ReplayFromFile(text, transcript));
    return status.ok();
  }));
  return status;
}

}  // namespace waggle
