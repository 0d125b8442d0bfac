#include "uhp/cli/game_argument.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <sstream>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/record/game_string_reader.h"
#include "engine/record/reader.h"
#include "engine/status_macros.h"

namespace waggle {
namespace {

class GameSource {
 public:
  explicit GameSource(const std::string& text) : name_(text == "-" ? "standard input" : text) {
    std::error_code ignored;
    if (text == "-") {
      input_ = &std::cin;
    } else if (StartsGameString(absl::StripAsciiWhitespace(text)) &&
               !std::filesystem::is_regular_file(text, ignored)) {
      game_string_.str(text);
      input_ = &game_string_;
      name_ = "the GameString";
    } else {
      file_.open(text, std::ios::binary);
    }
  }

  const std::string& name() const { return name_; }

  // Stops when `visit` returns false.
  absl::Status ForEach(absl::FunctionRef<bool(const Transcript&)> visit) {
    if (!*input_) return absl::ErrnoToStatus(errno, absl::StrCat("cannot open ", name_));
    RecordReader reader(*input_);
    bool has_game = false;
    while (const std::optional<Transcript> transcript = reader.Next()) {
      has_game = true;
      if (!visit(*transcript)) return absl::OkStatus();
    }
    if (input_->bad()) return absl::ErrnoToStatus(errno, absl::StrCat("cannot read ", name_));
    return has_game ? absl::OkStatus() : absl::NotFoundError(absl::StrCat(name_, " holds no game"));
  }

  absl::StatusOr<GameRecord> Play(const Transcript& transcript) const {
    absl::StatusOr<GameRecord> record = Replay(transcript);
    if (record.ok()) return record;
    const absl::string_view message = record.status().message();
    return absl::InvalidArgumentError(input_ == &game_string_
                                          ? absl::StripPrefix(message, "game 1, line 1: ")
                                          : absl::StrCat(name_, ": ", message));
  }

 private:
  std::string name_;
  std::ifstream file_;
  std::istringstream game_string_;
  std::istream* input_ = &file_;
};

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

void AddGameFlags(GameArgument& argument, std::vector<Flag>& flags) {
  flags.push_back({.name = "GAME",
                   .variable = &argument.text,
                   .help = "A game type, a GameString, a game file, or - for standard input",
                   .required = argument.text.empty()});
  flags.push_back({"--game-number", &argument.number, "Which of the file's games to take",
                   Flag::Range{1, std::numeric_limits<int>::max()}});
  flags.push_back({"--ply", &argument.ply, "Take only this many of the game's moves",
                   Flag::Range{0, kMaxGamePlies}});
}

absl::StatusOr<GameRecord> LoadGame(const GameArgument& argument) {
  GameSource source(argument.text);
  absl::StatusOr<GameRecord> record;
  int64_t count = 0;
  WAGGLE_RETURN_IF_ERROR(source.ForEach([&](const Transcript& transcript) {
    count = transcript.number;
    if (count == argument.number) record = source.Play(transcript);
    // Whoever takes the first game may not know that there are others.
    return count < std::max(argument.number, 2);
  }));
  if (count < argument.number) {
    return absl::OutOfRangeError(absl::StrCat("--game-number is ", argument.number, ", but ",
                                              source.name(), " ends with game ", count));
  }
  if (count > argument.number) {
    std::cerr << "waggle: taking the first game of " << source.name()
              << "; --game-number takes another\n";
  }
  if (record.ok() && argument.ply) {
    WAGGLE_RETURN_IF_ERROR(KeepPlies(*record, *argument.ply));
  }
  return record;
}

absl::Status ForEachGame(const std::string& text,
                         absl::FunctionRef<absl::Status(absl::StatusOr<GameRecord>)> visit) {
  GameSource source(text);
  absl::Status status;
  const absl::Status reading = source.ForEach([&](const Transcript& transcript) {
    status = visit(source.Play(transcript));
    return status.ok();
  });
  status.Update(reading);
  return status;
}

}  // namespace waggle
