#include "uhp/server/replies.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/piece.h"
#include "uhp/version.h"

namespace waggle {
namespace {

// As in Mzinga, for the side to move and with two decimals.
std::string FormatScore(Score score) { return absl::StrFormat("%.2f", score.points() / 100.0); }

}  // namespace

std::string FormatInfo() {
  std::string info = absl::StrCat("id ", NameAndVersion(), "\n");
  for (const Kind kind : kAllKinds - kBaseKinds) absl::StrAppend(&info, Traits(kind).name, ";");
  return info + "QueenFirst;Clock\n";
}

std::string FormatValidMoves(const Position& position) {
  return FormatChoices(position, LegalMoves(position)) + "\n";
}

std::string FormatProgressLines(const Position& position, const SearchReport& report) {
  std::string text;
  for (auto line = report.lines.rbegin(); line != report.lines.rend(); ++line) {
    const std::vector<std::string> moves = FormatLine(position, line->moves);
    absl::StrAppendFormat(&text, "%s;%d;%s;%s\n", moves.front(), report.depth,
                          FormatScore(line->score), absl::StrJoin(moves, ";"));
  }
  return text;
}

std::string FormatEvaluation(Score score) {
  return absl::StrFormat("score %s chance %.3f\n", FormatScore(score), WinningChance(score));
}

std::string FormatPerftLine(int depth, uint64_t leaves, absl::Duration elapsed) {
  const double microseconds = absl::ToDoubleMicroseconds(std::max(elapsed, absl::Microseconds(1)));
  return absl::StrFormat("%-2d %15u %12.6fs %9.1fM/s\n", depth, leaves,
                         absl::ToDoubleSeconds(elapsed),
                         static_cast<double>(leaves) / microseconds);
}

std::string FormatPerftDivision(const Position& position, const PerftResult& result) {
  std::string text;
  for (const PerftResult::Branch& branch : result.branches) {
    absl::StrAppend(&text, FormatMove(position, branch.move), ";", branch.leaves, "\n");
  }
  return absl::StrCat(text, result.leaves, "\n");
}

}  // namespace waggle
