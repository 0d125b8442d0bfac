#include "uhp/train/train_command.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/status_macros.h"
#include "search/train/selfplay_file.h"
#include "search/train/trainer.h"
#include "uhp/cli/console.h"
#include "uhp/cli/output.h"
#include "uhp/cli/progress_line.h"
#include "uhp/files/file_error.h"
#include "uhp/files/whole_file.h"
#include "uhp/train/network_file.h"

namespace waggle {
namespace {

constexpr int kMaxEpochs = 10'000;
constexpr double kPercent = 100;

struct Settings {
  std::vector<std::string> game_paths;
  std::string output_path;
  std::string start_path;
  TrainingRecipe recipe;
};

absl::Status Replace(const std::string& path, absl::string_view bytes) {
  return FileError("write", path, ReplaceWholeFile(path, bytes));
}

absl::Status ReadGames(const std::string& path, std::vector<SelfPlayGame>& games) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return absl::ErrnoToStatus(errno, "cannot open it");
  WAGGLE_ASSIGN_OR_RETURN(SelfPlayReader reader, SelfPlayReader::Open(file));
  for (;;) {
    WAGGLE_ASSIGN_OR_RETURN(std::optional<SelfPlayGame> game, reader.Next());
    if (!game) return absl::OkStatus();
    games.push_back(*std::move(game));
  }
}

absl::Status ResumeIfBegun(const std::string& checkpoint_path, Trainer& trainer) {
  const std::ifstream file(checkpoint_path, std::ios::binary);
  if (!file) return absl::OkStatus();
  return WithContext(checkpoint_path, trainer.Resume((std::ostringstream() << file.rdbuf()).str()));
}

std::string FormatLosses(const Losses& losses) {
  if (losses.choices == 0) return "no positions";
  const auto choices = static_cast<double>(losses.choices);
  return absl::StrFormat("%d positions, value loss %.5f, policy loss %.4f, best move %.1f%%",
                         losses.positions, losses.value / static_cast<double>(losses.positions),
                         losses.policy / choices,
                         kPercent * static_cast<double>(losses.right_choices) / choices);
}

absl::Status RunEpochs(Trainer& trainer, int epochs, const std::string& checkpoint_path) {
  const Interrupt& interrupt = CatchInterrupts();
  const Instant start = Now();
  const double share_resumed = static_cast<double>(trainer.finished_epochs()) / epochs;
  ProgressLine line;
  while (trainer.finished_epochs() < epochs) {
    const std::optional<Losses> losses = trainer.RunEpoch([&](double share) {
      line.Update([&] {
        return FormatProgress((share - share_resumed) / (1 - share_resumed), Since(start));
      });
      return !interrupt.raised;
    });
    if (!losses) return absl::CancelledError("interrupted; the same command resumes");
    line.Clear();
    WAGGLE_RETURN_IF_ERROR(Replace(checkpoint_path, trainer.Checkpoint()));
    WAGGLE_RETURN_IF_ERROR(Print(absl::StrFormat("Epoch %d trained: %s\n  and held out: %s\n",
                                                 trainer.finished_epochs(), FormatLosses(*losses),
                                                 FormatLosses(trainer.HeldOutLosses()))));
  }
  return absl::OkStatus();
}

absl::Status Train(const Settings& settings) {
  WAGGLE_RETURN_IF_ERROR(CheckOutputPath(settings.output_path));
  if (std::filesystem::exists(settings.output_path)) {
    return absl::AlreadyExistsError(absl::StrCat(settings.output_path, " already exists"));
  }
  std::shared_ptr<const Network> start;
  if (!settings.start_path.empty()) {
    WAGGLE_ASSIGN_OR_RETURN(start, ReadNetworkFile(settings.start_path));
  }
  std::vector<SelfPlayGame> games;
  for (const std::string& path : settings.game_paths) {
    WAGGLE_RETURN_IF_ERROR(WithContext(path, ReadGames(path, games)));
  }
  if (games.empty()) return absl::InvalidArgumentError("the files hold no games");

  Trainer trainer(games, settings.recipe, start.get());
  const std::string checkpoint_path = absl::StrCat(settings.output_path, ".checkpoint");
  WAGGLE_RETURN_IF_ERROR(ResumeIfBegun(checkpoint_path, trainer));
  WAGGLE_RETURN_IF_ERROR(RunEpochs(trainer, settings.recipe.epochs, checkpoint_path));
  WAGGLE_RETURN_IF_ERROR(Replace(settings.output_path, BytesOf(*trainer.network())));
  std::filesystem::remove(checkpoint_path);
  return absl::OkStatus();
}

}  // namespace

Subcommand TrainCommand() {
  auto settings = std::make_shared<Settings>();
  TrainingRecipe& recipe = settings->recipe;
  return {
      .name = "train",
      .summary = "Train a network on self-play games",
      .example = "waggle train --from old.network --out new.network games.selfplay",
      .flags =
          {{.name = "FILE",
            .variable = &settings->game_paths,
            .help = "Self-play files",
            .required = true},
           {.name = "--out",
            .variable = &settings->output_path,
            .help = "The new network's file; the same command resumes its training",
            .required = true},
           {"--from", &settings->start_path, "A network to start from, instead of random weights"},
           {"--epochs", &recipe.epochs, "Passes over the games", Flag::Range{1, kMaxEpochs}},
           {"--learning-rate", &recipe.learning_rate, "At the start; it falls to zero",
            Flag::Range{0, 1}},
           {"--hindsight", &recipe.hindsight,
            "The share of the next position's label in each label; the rest is the search's score",
            Flag::Range{0, 1}},
           {"--seed", &recipe.seed, "For the first weights and the order of the games"}},
      .run = [settings] { return Train(*settings); }};
}

}  // namespace waggle
