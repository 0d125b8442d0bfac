// The files that one sitting saves its game in. It replaces a file only while that holds exactly
// what this sitting last put or found there, so it can destroy no other game and no one's edits.

#ifndef WAGGLE_UHP_PLAY_SAVE_FILES_H_
#define WAGGLE_UHP_PLAY_SAVE_FILES_H_

#include <filesystem>
#include <map>
#include <string>
#include <system_error>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "uhp/play/timed_game.h"

namespace waggle {

class SaveFiles {
 public:
  // Names are relative to `folder`. Unless it is given one, a game gets a new numbered file there.
  SaveFiles(std::filesystem::path folder, std::string date);

  // Of the game's own file; empty while it has none.
  const std::string& name() const { return name_; }

  // Makes `name` the game's own file, if it holds `game` and nothing else.
  void Adopt(const std::string& name, const TimedGame& game);
  // Writes the game's own file. It moves to a new numbered one if someone else has changed that, or
  // if that holds the game's end and play has gone on from an earlier move.
  absl::Status Save(const TimedGame& game);
  // Fails with AlreadyExists rather than replace what is not this sitting's. If the game's own file
  // cannot be written, the copy takes its place.
  absl::Status SaveCopy(const TimedGame& game, const std::string& name);

 private:
  using Writer = std::error_code(const std::filesystem::path& path, absl::string_view text);

  void MakeOwn(const std::string& name, const TimedGame& game);
  // Replaces the file if it is as this sitting knows it, and otherwise tries to create it.
  absl::Status Update(const std::string& name, const std::string& text);
  absl::Status Write(const std::string& name, const std::string& text, Writer* writer);

  std::filesystem::path folder_;
  std::string date_;
  std::string name_;
  bool holds_end_ = false;
  bool is_failing_ = false;
  std::map<std::filesystem::path, std::string> known_texts_;
};

// The name of the numbered file in `folder` that was saved last, among those of unfinished games.
absl::StatusOr<std::string> FindUnfinishedGame(const std::filesystem::path& folder);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_SAVE_FILES_H_
