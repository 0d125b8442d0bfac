#include "uhp/train/selfplay_command.h"

#include <fstream>
#include <memory>
#include <mutex>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/shard.h"
#include "engine/status_macros.h"
#include "search/eval/network.h"
#include "search/parameters.h"
#include "search/train/checksum.h"
#include "search/train/selfplay.h"
#include "search/train/selfplay_file.h"
#include "uhp/cli/console.h"
#include "uhp/cli/output.h"
#include "uhp/cli/progress_line.h"
#include "uhp/cli/search_flags.h"
#include "uhp/files/append_file.h"
#include "uhp/files/file_error.h"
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
    WAGGLE_RETURN_IF_ERROR(Resume());
    for (size_t number = 0; number < is_played_.size(); ++number) {
      games_due_ += IsDue(number) ? 1 : 0;
    }
    RunThreads(settings_.threads, [this] { Work(); });
    progress_.Clear();
    if (interrupt_.raised) {
      status_.Update(absl::CancelledError("interrupted; the same command resumes"));
    }
    status_.Update(Print(absl::StrCat("Added ", Totals(), " to ", settings_.path, ".\n")));
    return status_;
  }

 private:
  std::string Description() const {
    std::string text = absl::StrFormat("--seed %d --nodes %d --shard %s", settings_.seed,
                                       settings_.nodes, FormatShard(settings_.shard));
    if (const Network* network = settings_.options.network) {
      absl::StrAppendFormat(&text, " --network %x", Checksum(BytesOf(*network)));
    }
    if (const SearchParameters* parameters = settings_.options.parameters) {
      absl::StrAppendFormat(&text, " --parameters %x", Checksum(parameters->Format()));
    }
    return text;
  }

  // Drops a last game that was cut short.
  absl::Status Resume() {
    std::error_code error;
    file_ = AppendFile::Open(settings_.path, error);
    WAGGLE_RETURN_IF_ERROR(FileError("open", settings_.path, error));
    if (file_->Size() == 0) return Append(EncodeSelfPlayHeader(Description()));
    const absl::StatusOr<uint64_t> length = NotePlayedGames();
    WAGGLE_RETURN_IF_ERROR(WithContext(settings_.path, length.status()));
    return FileError("repair", settings_.path, file_->Truncate(static_cast<int64_t>(*length)));
  }

  // Returns where the last whole one ends.
  absl::StatusOr<uint64_t> NotePlayedGames() {
    std::ifstream input(settings_.path, std::ios::binary);
    WAGGLE_ASSIGN_OR_RETURN(SelfPlayReader reader, SelfPlayReader::Open(input));
    if (reader.run() != Description()) {
      return absl::FailedPreconditionError("it belongs to another run, " + reader.run());
    }
    for (;;) {
      WAGGLE_ASSIGN_OR_RETURN(const std::optional<SelfPlayGame> game, reader.Next());
      if (!game) return reader.whole_bytes();
      if (game->number < is_played_.size()) is_played_[game->number] = true;
    }
  }

  absl::Status Append(absl::string_view bytes) {
    return FileError("write", settings_.path, file_->Append(bytes));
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
    status_ = Append(EncodeSelfPlayGame(game));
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
