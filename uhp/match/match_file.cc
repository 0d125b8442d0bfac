#include "uhp/match/match_file.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <tuple>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/record/pgn_writer.h"
#include "engine/record/reader.h"
#include "engine/status_macros.h"

namespace waggle {
namespace {

constexpr absl::string_view kStartOfGame = "[GameType \"";
constexpr absl::string_view kBlankLine = "\n\n";
// More than the longest game takes.
constexpr int64_t kMaxGameBytes = int64_t{1} << 20;

// With LF line ends, and without the zeros that a power cut can leave at the end of a file.
std::string ReadText(const std::string& path, int64_t start, int64_t end) {
  std::string text(std::min(end - start, kMaxGameBytes), '\0');
  std::ifstream(path, std::ios::binary).seekg(start).read(text.data(), std::ssize(text));
  text.erase(text.find_last_not_of('\0') + 1);
  return absl::StrReplaceAll(text, {{"\r\n", "\n"}, {"\r", "\n"}});
}

// Whether this could be a game of ours, cut short before it said which match it belongs to.
bool IsCutShortInTags(absl::string_view text) {
  return absl::StartsWith(kStartOfGame, text.substr(0, kStartOfGame.size())) &&
         !absl::StrContains(text, kBlankLine);
}

bool LacksOnlyLineEnd(const Transcript& game, absl::string_view text) {
  return game.result && absl::EndsWithIgnoreCase(absl::StripTrailingAsciiWhitespace(text),
                                                 absl::StrCat("\n", GameStateName(*game.result)));
}

absl::Status Locate(const absl::Status& status, const std::string& path, const Transcript& game) {
  return WithContext(absl::StrCat(path, ": game ", game.number), status);
}

absl::Status FileError(absl::string_view action, const std::string& path, std::error_code error) {
  if (!error) return absl::OkStatus();
  const bool is_locked = error == std::errc::device_or_resource_busy;
  return absl::DataLossError(absl::StrCat("cannot ", action, " ", path, ": ",
                                          is_locked ? "another run is using it" : error.message()));
}

}  // namespace

absl::StatusOr<int64_t> MatchReader::Read(const std::string& path, Visitor visit) {
  std::ifstream input(path, std::ios::binary);
  if (!input) return absl::ErrnoToStatus(errno, "cannot open " + path);
  RecordReader reader(input);
  int64_t length = 0;
  while (const std::optional<Transcript> game = reader.Next()) {
    if (!game->is_complete && !reader.Next()) {
      const std::string text = ReadText(path, length, game->end_offset);
      if (game->tags.Get(kMatchTag).empty() && IsCutShortInTags(text)) break;
      WAGGLE_RETURN_IF_ERROR(Locate(CheckMatch(*game), path, *game));
      if (!LacksOnlyLineEnd(*game, text)) break;
    } else if (!game->is_complete) {
      absl::Status status = CheckMatch(*game);
      status.Update(absl::DataLossError("it does not end with its result"));
      return Locate(status, path, *game);
    }
    WAGGLE_RETURN_IF_ERROR(Locate(Visit(*game, visit), path, *game));
    length = game->end_offset;
  }
  if (input.bad()) return absl::ErrnoToStatus(errno, "cannot read " + path);
  return length;
}

absl::Status MatchReader::CheckMatch(const Transcript& game) {
  const absl::string_view tag = game.tags.Get(kMatchTag);
  if (!tag.empty() && tag == checked_tag_) return absl::OkStatus();
  WAGGLE_ASSIGN_OR_RETURN(MatchHeader found, ParseMatchHeader(tag));
  if (takes_any_shard_) found.shard = Shard();
  if (!header_) header_ = found;
  WAGGLE_RETURN_IF_ERROR(CheckSameMatch(found, *header_));
  checked_tag_ = std::string(tag);
  return absl::OkStatus();
}

absl::Status MatchReader::Visit(const Transcript& game, Visitor visit) {
  WAGGLE_RETURN_IF_ERROR(CheckMatch(game));
  if (game.damage) {
    return absl::DataLossError(absl::StrCat("line ", game.damage->line, ": ", game.damage->cause));
  }
  if (!game.result) return absl::DataLossError("it has no result");
  WAGGLE_ASSIGN_OR_RETURN(const GameSummary summary, ReadSummary(game.tags, *game.result));
  return visit(game, summary);
}

absl::StatusOr<MatchWriter> MatchWriter::Resume(const std::string& path, const MatchHeader& header,
                                                Tally& tally) {
  WAGGLE_ASSIGN_OR_RETURN(MatchWriter writer, Open(path, header));
  if (writer.file_->Size() == 0) return writer;
  const absl::StatusOr<int64_t> length =
      MatchReader(header).Read(path, [&tally](const Transcript&, const GameSummary& game) {
        tally.Add(game);
        return absl::OkStatus();
      });
  if (!length.ok()) {
    return absl::Status(length.status().code(),
                        absl::StrCat(length.status().message(), "; give --pgn another file"));
  }
  if (*length < writer.file_->Size()) {
    WAGGLE_RETURN_IF_ERROR(FileError("repair", path, writer.file_->Truncate(*length)));
  }
  if (*length == 0) return writer;
  // Other readers need the blank line after each game.
  const std::string end = ReadText(path, *length - std::ssize("\r\n\r\n"), *length);
  if (!absl::EndsWith(end, kBlankLine)) {
    WAGGLE_RETURN_IF_ERROR(writer.Append(absl::EndsWith(end, "\n") ? "\n" : kBlankLine));
  }
  return writer;
}

absl::StatusOr<MatchWriter> MatchWriter::Create(const std::string& path,
                                                const MatchHeader& header) {
  WAGGLE_ASSIGN_OR_RETURN(MatchWriter writer, Open(path, header));
  if (writer.file_->Size() > 0) return absl::AlreadyExistsError(path + " exists already");
  return writer;
}

absl::Status MatchWriter::Write(GameRecord record) {
  record.tags.Set(kMatchTag, match_tag_);
  return Append(FormatPgn(record));
}

absl::StatusOr<MatchWriter> MatchWriter::Open(const std::string& path, const MatchHeader& header) {
  MatchWriter writer;
  writer.path_ = path;
  writer.match_tag_ = FormatMatchHeader(header);
  std::error_code error;
  writer.file_ = AppendFile::Open(path, error);
  WAGGLE_RETURN_IF_ERROR(FileError("open", path, error));
  return writer;
}

absl::Status MatchWriter::Append(absl::string_view text) {
  const int64_t size = file_->Size();
  const std::error_code error = file_->Append(text);
  // Should this fail too, resuming drops the piece.
  if (error) std::ignore = file_->Truncate(size);
  return FileError("write", path_, error);
}

}  // namespace waggle
