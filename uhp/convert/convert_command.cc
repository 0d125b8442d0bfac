#include "uhp/convert/convert_command.h"

#include <cstdint>
#include <filesystem>
#include <iostream>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/record/pgn_writer.h"
#include "engine/status_macros.h"
#include "uhp/cli/converters.h"
#include "uhp/cli/game_argument.h"
#include "uhp/cli/output.h"
#include "uhp/files/file_error.h"
#include "uhp/files/whole_file.h"

namespace waggle {
namespace {

enum class Format : uint8_t { kUhp, kPgn };

struct Settings {
  std::vector<std::string> files;
  Format format = Format::kPgn;
  std::string folder;
};

class Converter {
 public:
  explicit Converter(const Settings& settings) : settings_(settings) {}

  // A fault in the input is reported and passed over, but one in the output ends the run.
  absl::Status Run() {
    for (const std::string& file : settings_.files) {
      absl::Status writing;
      file_number_ = 0;
      const absl::Status reading = ForEachGame(file, [&](const absl::StatusOr<GameRecord>& record) {
        ++file_number_;
        if (record.ok()) writing = Write(*record, file);
        Note(record.status());
        return writing;
      });
      WAGGLE_RETURN_IF_ERROR(writing);
      Note(reading);
    }
    if (faults_ == 0) return absl::OkStatus();
    return absl::InvalidArgumentError(
        absl::StrCat("games converted: ", converted_, "; errors: ", faults_));
  }

 private:
  void Note(const absl::Status& status) {
    if (status.ok()) return;
    ++faults_;
    std::cerr << absl::StrCat("waggle: ", status.message(), "\n");
  }

  absl::Status Write(const GameRecord& record, const std::string& source) {
    ++converted_;
    const std::string text =
        settings_.format == Format::kPgn ? FormatPgn(record) : FormatGameString(record.game) + '\n';
    if (settings_.folder.empty()) return Print(text);
    std::error_code error;
    std::filesystem::create_directories(settings_.folder, error);
    WAGGLE_RETURN_IF_ERROR(FileError("create the folder", settings_.folder, error));
    const std::string path = FreePath(source);
    WAGGLE_RETURN_IF_ERROR(WriteOutputFile(path, text));
    return Print(path + '\n');
  }

  // Named after the source and the game's number in it, or the first later number that is free.
  std::string FreePath(const std::string& source) {
    std::error_code ignored;
    const std::string stem = std::filesystem::is_regular_file(source, ignored)
                                 ? std::filesystem::path(source).stem().string()
                                 : "game";
    for (;; ++file_number_) {
      const std::filesystem::path path =
          std::filesystem::path(settings_.folder) /
          absl::StrFormat("%s-%04d.%s", stem, file_number_,
                          settings_.format == Format::kPgn ? "pgn" : "uhp");
      if (!std::filesystem::exists(path, ignored)) return path.string();
    }
  }

  const Settings& settings_;
  int64_t file_number_ = 0;
  int64_t converted_ = 0;
  int64_t faults_ = 0;
};

}  // namespace

Subcommand ConvertCommand() {
  const auto settings = std::make_shared<Settings>();
  return {.name = "convert",
          .summary = "Rewrite GameStrings, PGN or boardspace.net's SGF as GameStrings or PGN",
          .example = "waggle convert --to pgn --split games archive.sgf",
          .flags = {{.name = "FILE",
                     .variable = &settings->files,
                     .help = "Game files, GameStrings, or - for standard input",
                     .required = true},
                    {"--to", EnumConverter(settings->format, {"uhp", "pgn"}),
                     "One GameString a line, or PGN"},
                    {"--split", &settings->folder,
                     "Write a new file for each game in this folder, as MzingaViewer needs"}},
          .run = [settings] { return Converter(*settings).Run(); }};
}

}  // namespace waggle
