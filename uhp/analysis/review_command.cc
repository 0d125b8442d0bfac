#include "uhp/analysis/review_command.h"

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"
#include "search/searcher.h"
#include "uhp/analysis/analysis_settings.h"
#include "uhp/analysis/analysis_text.h"
#include "uhp/analysis/review.h"
#include "uhp/analysis/review_page.h"
#include "uhp/cli/output.h"
#include "uhp/cli/progress_line.h"
#include "uhp/files/whole_file.h"

namespace waggle {
namespace {

constexpr absl::Duration kDefaultTime = absl::Milliseconds(500);

struct Settings {
  AnalysisSettings analysis = {.default_time = kDefaultTime, .options = {.multi_pv = kReviewLines}};
  std::string page;
};

// Catches the usual slips before the long search rather than after it.
absl::Status CheckPagePath(const std::filesystem::path& page, const std::string& game) {
  const auto refuse = [&page](absl::string_view cause) {
    return absl::InvalidArgumentError(absl::StrCat("cannot write ", page.string(), ": ", cause));
  };
  std::error_code ignored;
  if (std::filesystem::equivalent(page, game, ignored)) return refuse("it is the game's own file");
  if (std::filesystem::is_directory(page, ignored)) return refuse("it is a folder");
  if (page.has_parent_path() && !std::filesystem::is_directory(page.parent_path(), ignored)) {
    return refuse("its folder does not exist");
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<MoveReview>> ReviewWithProgress(const Game& game,
                                                           const AnalysisSettings& settings) {
  if (game.ply() == 0) return absl::InvalidArgumentError("the game has no moves to review");
  Searcher searcher;
  WAGGLE_RETURN_IF_ERROR(searcher.SetOptions(settings.options));
  ProgressLine progress;
  const Instant start = Now();
  return ReviewGame(game, searcher, settings.Limits(), [&](int done) {
    progress.Update([&] {
      return absl::StrCat("reviewed ", done, " of ", game.ply(), " moves: ",
                          FormatProgress(static_cast<double>(done) / game.ply(), Since(start)));
    });
  });
}

absl::Status Review(const Settings& settings) {
  const AnalysisSettings& analysis = settings.analysis;
  const bool has_page = !settings.page.empty();
  if (has_page) {
    WAGGLE_RETURN_IF_ERROR(CheckPagePath(settings.page, analysis.game.text));
  }
  WAGGLE_ASSIGN_OR_RETURN(const GameRecord record, LoadGame(analysis.game));
  WAGGLE_ASSIGN_OR_RETURN(const std::vector<MoveReview> reviews,
                          ReviewWithProgress(record.game, analysis));
  // If one of the two cannot be written, the other still holds the work.
  absl::Status status = Print(FormatReview(record, reviews));
  if (has_page) status.Update(WriteOutputFile(settings.page, FormatReviewPage(record, reviews)));
  return status;
}

}  // namespace

Subcommand ReviewCommand() {
  const auto settings = std::make_shared<Settings>();
  Subcommand command = {
      .name = "review",
      .summary = "Score each move of a game, and mark its mistakes and missed wins",
      .example = "waggle review game.sgf --html game.html",
      .flags = settings->analysis.Flags(),
      .run = [settings] { return Review(*settings); }};
  command.flags.push_back({"--html", &settings->page, "Also write the review as this web page"});
  return command;
}

}  // namespace waggle
