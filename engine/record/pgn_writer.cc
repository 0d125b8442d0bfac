#include "engine/record/pgn_writer.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"

namespace waggle {
namespace {

void WriteTag(std::string& pgn, absl::string_view name, absl::string_view value) {
  std::string text = absl::StrReplaceAll(value, {{"\\", "\\\\"}, {"\"", "\\\""}});
  std::replace_if(text.begin(), text.end(), absl::ascii_iscntrl, ' ');
  absl::StrAppend(&pgn, "[", name, " \"", absl::StripAsciiWhitespace(text), "\"]\n");
}

// Further lines are indented, so that none looks like the start of a game.
void WriteComment(std::string& pgn, const Comments& comments, int ply) {
  const auto comment = comments.find(ply);
  if (comment == comments.end()) return;
  const std::string lines =
      absl::StrReplaceAll(absl::StripAsciiWhitespace(comment->second),
                          {{"{", "("}, {"}", ")"}, {"\r\n", "\n"}, {"\r", "\n"}});
  const std::string text = absl::StrJoin(absl::StrSplit(lines, '\n'), "\n ",
                                         [](std::string* out, absl::string_view line) {
                                           absl::StrAppend(out, absl::StripAsciiWhitespace(line));
                                         });
  if (!text.empty()) absl::StrAppend(&pgn, "{", text, "}\n");
}

}  // namespace

std::string FormatPgn(const GameRecord& record) {
  const Game& game = record.game;
  const GameState outcome = record.Outcome();
  std::string pgn;
  WriteTag(pgn, "GameType", FormatGameType(game.type()));
  for (const absl::string_view name : kUsualTags) WriteTag(pgn, name, record.tags.Get(name));
  WriteTag(pgn, "Result", GameStateName(outcome));
  for (const Tags::Tag& tag : record.tags.all()) {
    if (!IsUsualTag(tag.name)) WriteTag(pgn, tag.name, tag.value);
  }
  pgn += '\n';

  int ply = 0;
  WriteComment(pgn, record.comments, ply);
  for (const absl::string_view move :
       absl::StrSplit(game.written_moves(), ';', absl::SkipEmpty())) {
    absl::StrAppend(&pgn, ++ply, ". ", move, "\n");
    WriteComment(pgn, record.comments, ply);
  }
  if (!IsLive(outcome)) {
    absl::StrAppend(&pgn, "\n", GameStateName(outcome), "\n");
  }
  pgn += '\n';
  return pgn;
}

}  // namespace waggle
