#include "search/searcher.h"

#include <new>
#include <random>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"
#include "search/alpha_beta.h"
#include "search/budget.h"
#include "search/deepening.h"
#include "search/eval/inference.h"
#include "search/skill.h"
#include "search/table.h"

namespace waggle {
namespace {

absl::Status CheckRange(absl::string_view name, int value, int most) {
  if (value >= 1 && value <= most) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat(name, " must be from 1 to ", most));
}

}  // namespace

class Searcher::Impl {
 public:
  const SearchOptions& options() const { return options_; }

  absl::Status SetOptions(SearchOptions options) {
    if (options.parameters == nullptr) options.parameters = &kTunedParameters;
    if (options.network == nullptr) {
      WAGGLE_ASSIGN_OR_RETURN(options.network, EmbeddedNetwork());
    }
    absl::Status status = CheckRange("the number of threads", options.threads, kMaxThreads);
    status.Update(CheckRange("the skill level", options.skill_level, kMaxSkillLevel));
    status.Update(CheckInstructionSet(options.instruction_set));
    if (status.ok()) status = AddTrees(options.threads);
    if (status.ok() && options.table_mib != table_.size_mib()) {
      status = table_.Resize(options.table_mib);
    }
    // What a differently pruned search found, or another network thought, would leak into this one.
    if (status.ok() &&
        (options.skill_level != options_.skill_level || options.selective != options_.selective ||
         options.network != options_.network)) {
      table_.Clear();
    }
    if (status.ok()) options_ = options;
    if (std::ssize(trees_) > options_.threads) trees_.resize(options_.threads);
    return status;
  }

  void NewGame() {
    Forget();
    fresh_seed_ = 0;
  }

  SearchReport Search(const Game& game, const SearchLimits& limits, const std::atomic<bool>* stop,
                      const ProgressCallback& on_progress) {
    if (table_.size_mib() == 0) {
      const absl::Status status = SetOptions(options_);
      if (!status.ok()) throw std::runtime_error(std::string(status.message()));
    }
    // Keys tell positions apart only within one game type.
    if (std::exchange(game_type_, game.type()) != game.type()) Forget();
    // A level must not grow stronger by pondering, or with the number of threads.
    const bool is_full_strength = options_.skill_level == kMaxSkillLevel;
    if (!is_full_strength) Forget();
    Budget budget(LimitsAtLevel(limits, options_.skill_level), options_.move_overhead, stop);
    table_.StartSearch(budget.ExpectedNodes(is_full_strength ? options_.threads : 1));
    const Whim whim(options_, GameSeed(), game.position());

    Deepening leader(*trees_.front(), game, options_, budget, whim);
    std::vector<std::thread> helpers;
    if (is_full_strength) helpers = StartHelpers(game, budget, whim);
    leader.Run(/*leads=*/true, on_progress);
    budget.Finish();
    for (std::thread& helper : helpers) helper.join();

    SearchReport report = leader.Report();
    report.nodes = 0;
    for (size_t i = 0; i <= helpers.size(); ++i) report.nodes += trees_[i]->nodes();
    return report;
  }

 private:
  void Forget() {
    table_.Clear();
    for (const auto& tree : trees_) tree->NewGame();
  }

  absl::Status AddTrees(int count) {
    while (std::ssize(trees_) < count) {
      std::unique_ptr<AlphaBeta> tree(new (std::nothrow) AlphaBeta(table_));
      if (tree == nullptr) {
        return absl::ResourceExhaustedError(
            absl::StrCat("cannot allocate the memory for ", count, " threads"));
      }
      trees_.push_back(std::move(tree));
    }
    return absl::OkStatus();
  }

  // Lazy SMP: each helper searches the same root, and passes on what it finds through the table.
  std::vector<std::thread> StartHelpers(const Game& game, Budget& budget, const Whim& whim) {
    std::vector<std::thread> helpers;
    try {
      for (size_t i = 1; i < trees_.size() && budget.Spend(0); ++i) {
        helpers.emplace_back([&, i] {
          Deepening(*trees_[i], game, options_, budget, whim).Run(/*leads=*/false, {});
        });
      }
    } catch (const std::system_error&) {
      // A move is still due when the system has no more threads to give.
      return helpers;
    }
    return helpers;
  }

  uint64_t GameSeed() {
    if (options_.seed != 0) return options_.seed;
    if (fresh_seed_ == 0) fresh_seed_ = std::random_device()();
    return fresh_seed_;
  }

  SearchOptions options_;
  GameType game_type_;
  TranspositionTable table_;
  std::vector<std::unique_ptr<AlphaBeta>> trees_;
  uint64_t fresh_seed_ = 0;
};

Searcher::Searcher() : impl_(std::make_unique<Impl>()) {}
Searcher::~Searcher() = default;

const SearchOptions& Searcher::options() const { return impl_->options(); }
absl::Status Searcher::SetOptions(const SearchOptions& options) {
  return impl_->SetOptions(options);
}
void Searcher::NewGame() { impl_->NewGame(); }

SearchReport Searcher::Search(const Game& game, const SearchLimits& limits,
                              const std::atomic<bool>* stop, const ProgressCallback& on_progress) {
  return impl_->Search(game, limits, stop, on_progress);
}

Score StaticScore(const Position& position, InstructionSet set) {
  Survey survey;
  GeneratorFor(set).survey(position, survey);
  ValueFeatures features;
  InferenceFor(set).describe_position(position, survey, features);
  return InferenceFor(set).evaluate(*EmbeddedNetwork().value(), features);
}

}  // namespace waggle
