// The files that one sitting saves its game in. It replaces a file only while that holds exactly
// what this sitting last put or found there, so it can destroy no other game and no one's edits.

#ifndef WAGGLE_UHP_PLAY_SAVE_FILES_H_
#define WAGGLE_UHP_PLAY_SAVE_FILES_H_

#include <filesystem>
#include <map>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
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
  // Writes the game's own file, or a new numbered one if someone else has changed that.
  absl::Status Save(const TimedGame& game);
  // Fails with AlreadyExists rather than replace what is not this sitting's.
  absl::Status SaveCopy(const TimedGame& game, const std::string& name);

 private:
  absl::Status Write(const std::string& name, const std::string& text);

  std::filesystem::path folder_;
  std::string date_;
  std::string name_;
  std::map<std::filesystem::path, std::string> known_texts_;
};

// The name of the numbered file in `folder` that was saved last, among those of unfinished games.
absl::StatusOr<std::string> FindUnfinishedGame(const std::filesystem::path& folder);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_SAVE_FILES_H_
