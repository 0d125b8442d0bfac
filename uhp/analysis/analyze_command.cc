#include "uhp/analysis/analyze_command.h"

#include <atomic>
#include <memory>

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"
#include "search/searcher.h"
#include "uhp/analysis/analysis_settings.h"
#include "uhp/analysis/analysis_text.h"
#include "uhp/cli/console.h"
#include "uhp/cli/game_argument.h"
#include "uhp/cli/output.h"
#include "uhp/cli/search_flags.h"
#include "uhp/text/board_text.h"

namespace waggle {
namespace {

constexpr absl::Duration kDefaultTime = absl::Seconds(10);
constexpr int kDefaultLines = 3;

absl::Status PrintLines(const Game& game, Searcher& searcher, const SearchLimits& limits) {
  std::atomic<bool>& stop = CatchInterrupts().raised;
  absl::Status status;
  int printed_depth = -1;
  Move printed_move = Move::Pass();
  const auto print = [&](const SearchReport& report) {
    if (report.depth == printed_depth && report.best_move() == printed_move) return;
    printed_depth = report.depth;
    printed_move = report.best_move();
    status.Update(Print(FormatReport(game.position(), report)));
    if (!status.ok()) stop = true;
  };
  // An unfinished depth may yet have changed the best move.
  print(searcher.Search(game, limits, &stop, print));
  return status;
}

absl::Status Analyze(const AnalysisSettings& settings) {
  WAGGLE_ASSIGN_OR_RETURN(const GameRecord record, LoadGame(settings.game));
  const Game& game = record.game;
  if (game.position().IsOver()) {
    return absl::FailedPreconditionError(
        absl::StrCat("the game is over; choose a position with --ply, from 0 to ", game.ply() - 1));
  }
  Searcher searcher;
  WAGGLE_RETURN_IF_ERROR(searcher.SetOptions(settings.options));
  WAGGLE_RETURN_IF_ERROR(
      Print(absl::StrCat(FormatPosition(game), "\n", ColorName(game.position().side_to_move()),
                         " to move, after ply ", game.ply(), "\n\n")));
  return PrintLines(game, searcher, settings.Limits());
}

}  // namespace

Subcommand AnalyzeCommand() {
  const auto settings = std::make_shared<AnalysisSettings>(
      AnalysisSettings{.default_time = kDefaultTime, .options = {.multi_pv = kDefaultLines}});
  Subcommand command = {
      .name = "analyze",
      .summary = "Show the best lines in a position, with winning chances and forced wins",
      .example = "waggle analyze game.pgn --ply 24 --multipv 5 --seconds 30",
      .flags = settings->Flags(),
      .run = [settings] { return Analyze(*settings); }};
  command.flags.push_back(MultiPvFlag(settings->options));
  return command;
}

}  // namespace waggle
