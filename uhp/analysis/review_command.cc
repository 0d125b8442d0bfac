#include "uhp/analysis/review_command.h"

#include <filesystem>
#include <fstream>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "absl/strings/match.h"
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

// A slip of the hand must not put a page in the place of someone's games.
absl::Status CheckPagePath(const std::string& page) {
  constexpr absl::string_view kStartOfPage = "<!doctype html";
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(page, ignored) ||
      std::filesystem::is_empty(page, ignored)) {
    return CheckOutputPath(page);
  }
  std::string start(kStartOfPage.size(), '\0');
  std::ifstream(page, std::ios::binary).read(start.data(), std::ssize(start));
  if (absl::EqualsIgnoreCase(start, kStartOfPage)) return absl::OkStatus();
  return absl::AlreadyExistsError(page + " exists already, and is not a web page");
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
  if (has_page) WAGGLE_RETURN_IF_ERROR(CheckPagePath(settings.page));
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
