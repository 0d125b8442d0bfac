#include "uhp/analysis/analysis_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/notation.h"

namespace waggle {
namespace {

using FaultCounts = std::map<Fault, int>;

// A name from a file must not steer the terminal.
std::string FormatPlayer(const GameRecord& record, Color color) {
  std::string name(record.tags.Get(ColorName(color)));
  std::replace_if(name.begin(), name.end(), absl::ascii_iscntrl, ' ');
  return name.empty() ? std::string(ColorName(color))
                      : absl::StrCat(name, " (", ColorName(color), ")");
}

std::string FormatFaults(const FaultCounts& counts) {
  if (counts.empty()) return "no fault found";
  return absl::StrJoin(counts, ", ", [](std::string* text, const auto& count) {
    absl::StrAppend(text, FaultName(count.first), " x", count.second);
  });
}

std::string FormatMoveReview(const Position& position, Move move, const MoveReview& review) {
  std::string text =
      absl::StrFormat("%4d. %-14s %-17s", position.ply() + 1, FormatMove(position, move),
                      FormatOutlook(position, review.score, 1));
  if (review.correction) {
    const Line& better = review.correction->better;
    absl::StrAppend(&text, FaultName(review.correction->fault), "; better was ",
                    FormatMove(position, better.moves.front()), " (",
                    FormatOutlook(position, better.score), ")");
  }
  absl::StripTrailingAsciiWhitespace(&text);
  return text;
}

}  // namespace

std::string FormatOutlook(const Position& position, Score score, int plies_later) {
  const Color mover = position.side_to_move();
  if (score.is_forced()) {
    const absl::string_view winner = ColorName(score.is_win() ? mover : Opponent(mover));
    const int plies = score.plies_to_end() - plies_later;
    return plies == 0 ? absl::StrCat(winner, " wins")
                      : absl::StrCat(winner, " wins in ", (plies + 1) / kColorCount);
  }
  // Only a forced result is certain.
  const double percent = 100 * WinningChance(mover == Color::kWhite ? score : -score);
  return absl::StrCat("White ", std::clamp(std::lround(percent), 1L, 99L), "%");
}

std::string FormatMoves(const Position& position, const Line& line) {
  return absl::StrJoin(FormatLine(position, line.moves), "; ");
}

std::string FormatOutcome(const GameRecord& record) {
  switch (record.Outcome()) {
    case GameState::kWhiteWins:
      return "White won";
    case GameState::kBlackWins:
      return "Black won";
    case GameState::kDraw:
      return "drawn";
    default:
      return "unfinished";
  }
}

std::string FormatReport(const Position& position, const SearchReport& report) {
  std::string text = absl::StrFormat("depth %d, %d nodes, %.2f s\n", report.depth, report.nodes,
                                     absl::ToDoubleSeconds(report.elapsed));
  int rank = 0;
  for (const Line& line : report.lines) {
    absl::StrAppendFormat(&text, "%3d. %-17s%s\n", ++rank, FormatOutlook(position, line.score),
                          FormatMoves(position, line));
  }
  return text;
}

std::string FormatReview(const GameRecord& record, std::span<const MoveReview> reviews) {
  Position position(record.game.type());
  std::string text = absl::StrCat(
      FormatPlayer(record, Color::kWhite), " against ", FormatPlayer(record, Color::kBlack), ", ",
      FormatGameType(position.type()), ": ", FormatOutcome(record), "\n\n");
  std::array<FaultCounts, kColorCount> faults;
  for (const Move move : record.game.moves()) {
    const MoveReview& review = reviews[position.ply()];
    absl::StrAppend(&text, FormatMoveReview(position, move, review), "\n");
    if (review.correction) ++faults[Index(position.side_to_move())][review.correction->fault];
    position.Make(move);
  }
  text += '\n';
  for (const Color color : kColors) {
    absl::StrAppend(&text, FormatPlayer(record, color), ": ", FormatFaults(faults[Index(color)]),
                    "\n");
  }
  return text;
}

}  // namespace waggle
