#include "uhp/train/selfplay_command.h"

#include <fstream>
#include <memory>
#include <mutex>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/shard.h"
#include "search/train/selfplay.h"
#include "search/train/selfplay_file.h"
#include "uhp/cli/console.h"
#include "uhp/cli/output.h"
#include "uhp/cli/progress_line.h"
#include "uhp/cli/search_flags.h"
#include "uhp/files/append_file.h"
#include "uhp/train/run_threads.h"
#include "uhp/train/tuning_flags.h"

namespace waggle {
namespace {

constexpr int kDefaultGames = 10'000;
constexpr int kMaxGames = 1'000'000'000;
constexpr int kDefaultNodes = 2'000;
constexpr int kMinNodes = 500;
constexpr int kMaxNodes = 1'000'000'000;

struct Settings {
  std::string path;
  int games = kDefaultGames;
  int nodes = kDefaultNodes;
  uint64_t seed = 1;
  int threads = 1;
  Shard shard;
  SearchOptions options;
};

class SelfPlayRun {
 public:
  explicit SelfPlayRun(const Settings& settings)
      : settings_(settings), is_played_(static_cast<size_t>(settings.games)) {}

  absl::Status Run() {
    if (absl::Status status = Resume(); !status.ok()) {
      return {status.code(), absl::StrCat(settings_.path, ": ", status.message())};
    }
    for (size_t number = 0; number < is_played_.size(); ++number) {
      games_due_ += IsDue(number) ? 1 : 0;
    }
    RunThreads(settings_.threads, [this] { Work(); });
    progress_.Clear();
    if (interrupt_.raised)
      status_.Update(absl::CancelledError("interrupted; the same command resumes"));
    status_.Update(Print(absl::StrCat("Added ", Totals(), " to ", settings_.path, ".\n")));
    return status_;
  }

 private:
  std::string Description() const {
    return absl::StrFormat("--seed %d --nodes %d --shard %d/%d", settings_.seed, settings_.nodes,
                           settings_.shard.number, settings_.shard.count);
  }

  // Notes the games that the file already has, and drops a last one that was cut short.
  absl::Status Resume() {
    std::error_code error;
    file_ = AppendFile::Open(settings_.path, error);
    if (error) return Checked(error);
    if (file_->Size() == 0) return Checked(file_->Append(EncodeSelfPlayHeader(Description())));
    std::ifstream input(settings_.path, std::ios::binary);
    absl::StatusOr<SelfPlayReader> reader = SelfPlayReader::Open(input);
    if (!reader.ok()) return reader.status();
    if (reader->run() != Description()) {
      return absl::FailedPreconditionError(
          absl::StrCat("it belongs to another run, ", reader->run()));
    }
    for (;;) {
      const absl::StatusOr<std::optional<SelfPlayGame>> game = reader->Next();
      if (!game.ok()) return game.status();
      if (!game->has_value()) break;
      if ((*game)->number < is_played_.size()) is_played_[(*game)->number] = true;
    }
    return Checked(file_->Truncate(static_cast<int64_t>(reader->whole_bytes())));
  }

  static absl::Status Checked(std::error_code error) {
    if (!error) return absl::OkStatus();
    return absl::UnavailableError(absl::StrCat("cannot write the games: ", error.message()));
  }

  bool IsDue(size_t number) const { return settings_.shard.Owns(number) && !is_played_[number]; }

  void Work() {
    Searcher searcher;
    const absl::Status setup = searcher.SetOptions(settings_.options);
    std::unique_lock lock(mutex_);
    status_.Update(setup);
    while (status_.ok() && !interrupt_.raised && next_number_ < is_played_.size()) {
      const uint32_t number = next_number_++;
      if (!IsDue(number)) continue;
      lock.unlock();
      const SelfPlayGame game = PlaySelfPlayGame(searcher, settings_.seed, number,
                                                 static_cast<uint64_t>(settings_.nodes));
      lock.lock();
      if (status_.ok()) Save(game);
    }
  }

  void Save(const SelfPlayGame& game) {
    status_ = Checked(file_->Append(EncodeSelfPlayGame(game)));
    if (!status_.ok()) return;
    ++games_added_;
    moves_added_ += game.moves.size();
    progress_.Update([&] {
      return absl::StrCat(
          Totals(), ", ",
          FormatProgress(static_cast<double>(games_added_) / games_due_, Since(start_)));
    });
  }

  std::string Totals() const {
    return absl::StrCat(games_added_, " games of ", moves_added_, " moves");
  }

  const Settings& settings_;
  const Interrupt& interrupt_ = CatchInterrupts();
  const Instant start_ = Now();
  std::vector<bool> is_played_;
  int games_due_ = 0;

  std::mutex mutex_;  // Guards all that follows.
  std::unique_ptr<AppendFile> file_;
  ProgressLine progress_;
  absl::Status status_;
  uint32_t next_number_ = 0;
  int games_added_ = 0;
  uint64_t moves_added_ = 0;
};

}  // namespace

Subcommand SelfPlayCommand() {
  auto settings = std::make_shared<Settings>();
  return {.name = "selfplay",
          .summary = "Play games against itself, for training a network",
          .example = "waggle selfplay --games 50000 --seed 1 --threads 2 games.selfplay",
          .flags = WithTuningFlags(
              {{.name = "FILE",
                .variable = &settings->path,
                .help = "Where the games go; the same command resumes it",
                .required = true},
               {"--games", &settings->games, "Games in the whole run", Flag::Range{1, kMaxGames}},
               {"--nodes", &settings->nodes, "Nodes to search for each move",
                Flag::Range{kMinNodes, kMaxNodes}},
               {"--seed", &settings->seed, "Names the run: another seed gives other games"},
               ThreadsFlag(settings->threads),
               ShardFlag(settings->shard)},
              settings->options),
          .run = [settings] { return SelfPlayRun(*settings).Run(); }};
}

}  // namespace waggle
