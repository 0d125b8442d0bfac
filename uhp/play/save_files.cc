#include "uhp/play/save_files.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/record/reader.h"
#include "uhp/files/file_error.h"
#include "uhp/files/whole_file.h"
#include "uhp/play/saved_game.h"

namespace waggle {
namespace {

namespace fs = std::filesystem;

constexpr absl::string_view kNumberedPrefix = "waggle-game-";
constexpr absl::string_view kNumberedSuffix = ".pgn";

// One path for all spellings of a file's name, and the file itself rather than a link to it.
fs::path Resolve(const fs::path& path) {
  std::error_code error;
  const fs::path resolved = fs::weakly_canonical(path, error);
  return error ? path : resolved;
}

bool Holds(const fs::path& path, const std::string& text) {
  std::error_code error;
  if (fs::file_size(path, error) != text.size()) return false;
  std::string found(text.size(), '\0');
  return std::ifstream(path, std::ios::binary).read(found.data(), std::ssize(found)) &&
         found == text;
}

// A damaged game counts, so that the player hears of it rather than getting an older one.
bool HoldsUnfinishedGame(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  const std::optional<Transcript> transcript = RecordReader(file).Next();
  if (!transcript) return false;
  const absl::StatusOr<GameRecord> record = Replay(*transcript);
  return !record.ok() || !record->result;
}

}  // namespace

SaveFiles::SaveFiles(fs::path folder, std::string date)
    : folder_(std::move(folder)), date_(std::move(date)) {}

void SaveFiles::Adopt(const std::string& name, const TimedGame& game) {
  const fs::path path = Resolve(folder_ / name);
  std::string text = FormatSavedGame(game, date_);
  if (!Holds(path, text)) return;
  known_texts_[path] = std::move(text);
  MakeOwn(name, game);
}

absl::Status SaveFiles::Save(const TimedGame& game) {
  const std::string text = FormatSavedGame(game, date_);
  std::string name = name_;
  const bool needs_new_file = name.empty() || (holds_end_ && !game.ending());
  absl::Status status = needs_new_file ? absl::AlreadyExistsError("") : Update(name, text);
  for (int number = 1; absl::IsAlreadyExists(status); ++number) {
    name = absl::StrCat(kNumberedPrefix, number, kNumberedSuffix);
    status = Write(name, text, CreateWholeFile);
  }
  is_failing_ = !status.ok();
  if (status.ok()) MakeOwn(name, game);
  return status;
}

absl::Status SaveFiles::SaveCopy(const TimedGame& game, const std::string& name) {
  absl::Status status = Update(name, FormatSavedGame(game, date_));
  if (status.ok() && is_failing_) MakeOwn(name, game);
  return status;
}

void SaveFiles::MakeOwn(const std::string& name, const TimedGame& game) {
  name_ = name;
  holds_end_ = game.ending().has_value();
}

absl::Status SaveFiles::Update(const std::string& name, const std::string& text) {
  const auto known = known_texts_.find(Resolve(folder_ / name));
  if (known == known_texts_.end() || !Holds(known->first, known->second)) {
    return Write(name, text, CreateWholeFile);
  }
  return known->second == text ? absl::OkStatus() : Write(name, text, ReplaceWholeFile);
}

absl::Status SaveFiles::Write(const std::string& name, const std::string& text, Writer* writer) {
  const fs::path path = Resolve(folder_ / name);
  const std::error_code error = writer(path, text);
  if (error == std::errc::file_exists) {
    return absl::AlreadyExistsError(absl::StrCat(name, " already exists; choose another name"));
  }
  if (error) return FileError("write", name, error);
  known_texts_[path] = text;
  return absl::OkStatus();
}

absl::StatusOr<std::string> FindUnfinishedGame(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, std::string>> saved;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    std::string name = entry.path().filename().string();
    if (absl::StartsWith(name, kNumberedPrefix) && absl::EndsWith(name, kNumberedSuffix)) {
      saved.emplace_back(entry.last_write_time(error), std::move(name));
    }
  }
  std::ranges::sort(saved, std::greater());
  for (const auto& [time, name] : saved) {
    if (HoldsUnfinishedGame(folder / name)) return name;
  }
  return absl::NotFoundError("there is no unfinished game in this folder; name the file to resume");
}

}  // namespace waggle
