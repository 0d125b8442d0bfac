#include "uhp/match/match_file.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iterator>
#include <system_error>
#include <tuple>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/record/pgn_writer.h"
#include "engine/record/reader.h"
#include "engine/status_macros.h"
#include "uhp/files/file_error.h"

namespace waggle {
namespace {

constexpr absl::string_view kStartOfGame = "[GameType \"";
constexpr absl::string_view kBlankLine = "\n\n";
// More than the longest game takes.
constexpr int64_t kMaxGameBytes = int64_t{1} << 20;

// From `start` to the end of the file, with LF line ends, and without the zeros that a power cut
// can leave there. Nothing if that is longer than a game.
std::optional<std::string> ReadTail(const std::string& path, int64_t start) {
  std::ifstream file(path, std::ios::binary);
  std::string text(kMaxGameBytes, '\0');
  file.seekg(start).read(text.data(), std::ssize(text));
  const bool goes_on = std::any_of(std::istreambuf_iterator(file), std::istreambuf_iterator<char>(),
                                   [](char byte) { return byte != '\0'; });
  if (goes_on || file.bad() || !file.is_open()) return std::nullopt;
  text.erase(text.find_last_not_of('\0') + 1);
  return absl::StrReplaceAll(text, {{"\r\n", "\n"}, {"\r", "\n"}});
}

// Whether this could be a game of ours, cut short before it said which match it belongs to.
bool IsCutShortInTags(const Transcript& game, absl::string_view text) {
  const std::vector<absl::string_view> lines = absl::StrSplit(absl::StripSuffix(text, "\n"), '\n');
  return game.tags.Get(kMatchTag).empty() &&
         absl::StartsWith(kStartOfGame, text.substr(0, kStartOfGame.size())) &&
         std::all_of(lines.begin() + 1, lines.end(),
                     [](absl::string_view line) { return absl::StartsWith(line, "["); });
}

bool LacksOnlyLineEnd(const Transcript& game, absl::string_view text) {
  return game.result && absl::EndsWithIgnoreCase(absl::StripTrailingAsciiWhitespace(text),
                                                 absl::StrCat("\n", GameStateName(*game.result)));
}

absl::Status DamageOf(const Transcript& game) {
  if (!game.damage) return absl::OkStatus();
  return absl::DataLossError(absl::StrCat("line ", game.damage->line, ": ", game.damage->cause));
}

}  // namespace

absl::StatusOr<int64_t> MatchReader::Read(const std::string& path, Visitor visit) {
  std::ifstream input(path, std::ios::binary);
  if (!input) return absl::ErrnoToStatus(errno, "cannot open " + path);
  RecordReader reader(input);
  int64_t length = 0;
  while (const std::optional<Transcript> game = reader.Next()) {
    const auto locate = [&](const absl::Status& status) {
      return WithContext(absl::StrCat(path, ": game ", game->number), status);
    };
    if (!game->is_complete) {
      const std::optional<std::string> tail = reader.Next() ? std::nullopt : ReadTail(path, length);
      if (tail && IsCutShortInTags(*game, *tail)) break;
      WAGGLE_RETURN_IF_ERROR(locate(CheckMatch(*game)));
      if (!tail) return locate(absl::DataLossError("it does not end with its result"));
      if (!LacksOnlyLineEnd(*game, *tail)) break;
    }
    const absl::StatusOr<GameSummary> summary = Summarize(*game);
    if (!summary.ok()) return locate(summary.status());
    WAGGLE_RETURN_IF_ERROR(visit(*game, *summary));
    length = game->end_offset;
  }
  if (input.bad()) return absl::ErrnoToStatus(errno, "cannot read " + path);
  return length;
}

absl::Status MatchReader::CheckMatch(const Transcript& game) {
  const absl::string_view tag = game.tags.Get(kMatchTag);
  if (tag.empty() && game.damage) return DamageOf(game);
  if (!tag.empty() && tag == checked_tag_) return absl::OkStatus();
  WAGGLE_ASSIGN_OR_RETURN(MatchHeader found, ParseMatchHeader(tag));
  if (takes_any_shard_) found.shard = Shard();
  if (!header_) header_ = found;
  WAGGLE_RETURN_IF_ERROR(CheckSameMatch(found, *header_));
  checked_tag_ = std::string(tag);
  return absl::OkStatus();
}

absl::StatusOr<GameSummary> MatchReader::Summarize(const Transcript& game) {
  WAGGLE_RETURN_IF_ERROR(CheckMatch(game));
  WAGGLE_RETURN_IF_ERROR(DamageOf(game));
  if (!game.result) return absl::DataLossError("it has no result");
  return ReadSummary(game.tags, *game.result);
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
  const std::string end = ReadTail(path, *length - std::ssize("\r\n\r\n")).value_or("");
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
