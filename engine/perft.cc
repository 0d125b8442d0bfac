#include "engine/perft.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <deque>
#include <limits>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/movegen.h"
#include "engine/perft_table.h"
#include "engine/status_macros.h"

namespace waggle {
namespace {

// The generator counts this many plies at a time, which is too brief to delay a stop.
constexpr int kUninterruptedDepth = 2;
// Handing out shallower tasks would cost a noticeable part of the time that they take.
constexpr int kLeastTaskDepth = 3;

// A count that reaches this stays there.
constexpr uint64_t kTooMany = std::numeric_limits<uint64_t>::max();
uint64_t AddCounts(uint64_t a, uint64_t b) { return a + std::min(b, kTooMany - a); }

// Counting the leaves below one line of play.
struct Task {
  std::vector<Move> line;
  size_t branch;  // The index of the line's first move.
  double weight;  // Its share of the work, if all of a position's moves led to equal trees.
  uint64_t leaves = 0;
};

// Plays a line for as long as it lives.
class ScopedLine {
 public:
  ScopedLine(Position& position, const std::vector<Move>& line) : position_(position), line_(line) {
    for (size_t ply = 0; ply < line_.size(); ++ply) undos_[ply] = position_.Make(line_[ply]);
  }
  ~ScopedLine() {
    for (size_t ply = line_.size(); ply-- > 0;) position_.Unmake(line_[ply], undos_[ply]);
  }
  ScopedLine(const ScopedLine&) = delete;
  ScopedLine& operator=(const ScopedLine&) = delete;

 private:
  Position& position_;
  const std::vector<Move>& line_;
  std::array<Position::Undo, kMaxPerftDepth> undos_;
};

class PerftRun {
 public:
  PerftRun(const Position& root, int depth, const PerftOptions& options, PerftTable* table)
      : root_(root),
        depth_(depth),
        options_(options),
        generator_(GeneratorFor(options.instruction_set)),
        table_(table) {}

  absl::StatusOr<PerftResult> Run() {
    PerftResult result;
    for (const Move move : LegalMoves(root_)) result.branches.push_back({move, 0});
    PlanTasks(result.branches);
    WAGGLE_RETURN_IF_ERROR(WorkOnAllThreads());
    for (const Task& task : tasks_) {
      result.branches[task.branch].leaves += task.leaves;
      result.leaves = AddCounts(result.leaves, task.leaves);
    }
    if (result.leaves == kTooMany)
      return absl::OutOfRangeError("the count does not fit in 64 bits");
    result.stopped = stopped_;
    return result;
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Worker {
    Position position;
    bool reports_progress;
    // One for each depth, and on the heap since some systems give threads small stacks.
    std::vector<MoveList> move_lists;
    PerftProgress unshared;  // What it has done since it last added to progress_.
    Clock::time_point last_shared = Clock::now();
  };

  int DepthBelow(const Task& task) const { return depth_ - static_cast<int>(task.line.size()); }

  // The tasks that shards choose from depend on nothing that may differ between their machines.
  void PlanTasks(const std::vector<PerftResult::Branch>& branches) {
    for (size_t branch = 0; branch < branches.size(); ++branch) {
      tasks_.push_back({{branches[branch].move}, branch, 1});
    }
    SplitTasksAmong(options_.shard.count);
    std::deque<Task> all_tasks = std::exchange(tasks_, {});
    for (size_t index = 0; index < all_tasks.size(); ++index) {
      if (options_.shard.Owns(index)) tasks_.push_back(std::move(all_tasks[index]));
    }
    SplitTasksAmong(options_.threads);
    for (const Task& task : tasks_) total_weight_ += task.weight;
  }

  // Leaves the largest tasks first, so that the threads finish together.
  void SplitTasksAmong(int takers) {
    constexpr size_t kTasksPerTaker = 1024;
    constexpr size_t kMaxTasks = 128 * kTasksPerTaker;
    const size_t wanted = std::min(static_cast<size_t>(takers) * kTasksPerTaker, kMaxTasks);
    Position position = root_;
    MoveList moves;
    while (!tasks_.empty() && tasks_.size() < wanted &&
           DepthBelow(tasks_.front()) > kLeastTaskDepth) {
      const Task parent = std::move(tasks_.front());
      tasks_.pop_front();
      const ScopedLine line(position, parent.line);
      generator_.list(position, moves);
      for (const Move move : moves) {
        Task& child = tasks_.emplace_back(parent);
        child.line.push_back(move);
        child.weight /= static_cast<double>(moves.size());
      }
    }
  }

  absl::Status WorkOnAllThreads() {
    const size_t thread_count = std::min(static_cast<size_t>(options_.threads), tasks_.size());
    absl::Status status;
    std::vector<std::thread> helpers;
    try {
      while (helpers.size() + 1 < thread_count) helpers.emplace_back([this] { Work(false); });
    } catch (const std::system_error& error) {
      stopped_ = true;
      status = absl::ResourceExhaustedError(
          absl::StrCat("cannot start ", options_.threads, " threads: ", error.what()));
    }
    Work(options_.on_progress != nullptr);
    for (std::thread& helper : helpers) helper.join();
    return status;
  }

  void Work(bool reports_progress) {
    const int list_count = std::max(depth_ - 1 - kUninterruptedDepth, 0);
    Worker worker = {root_, reports_progress, std::vector<MoveList>(list_count)};
    for (size_t next = next_task_++; next < tasks_.size() && !stopped_; next = next_task_++) {
      Task& task = tasks_[next];
      const ScopedLine line(worker.position, task.line);
      task.leaves = Count(worker, DepthBelow(task), task.weight / total_weight_);
    }
  }

  // `share` is the position's part of the whole count, as far as that can be told in advance.
  uint64_t Count(Worker& worker, int depth, double share) {
    if (options_.stop != nullptr && *options_.stop) stopped_ = true;
    if (stopped_) return 0;
    if (table_ == nullptr || depth < kUninterruptedDepth) return CountAfresh(worker, depth, share);
    const PerftTable::Signature signature(worker.position, depth);
    if (const std::optional<uint64_t> known = table_->Find(signature)) {
      return NoteDone(worker, *known, share);
    }
    const uint64_t leaves = CountAfresh(worker, depth, share);
    if (!stopped_) table_->Store(signature, leaves);
    return leaves;
  }

  uint64_t CountAfresh(Worker& worker, int depth, double share) {
    Position& position = worker.position;
    if (depth <= kUninterruptedDepth) {
      return NoteDone(worker, generator_.count_leaves(position, depth), share);
    }
    if (options_.on_progress) ShareProgressIfDue(worker);
    MoveList& moves = worker.move_lists[depth - 1 - kUninterruptedDepth];
    generator_.list(position, moves);
    if (moves.empty()) return NoteDone(worker, 0, share);
    const double share_each = share / static_cast<double>(moves.size());
    uint64_t leaves = 0;
    for (const Move move : moves) {
      const Position::Undo undo = position.Make(move);
      leaves = AddCounts(leaves, Count(worker, depth - 1, share_each));
      position.Unmake(move, undo);
    }
    return leaves;
  }

  static uint64_t NoteDone(Worker& worker, uint64_t leaves, double share) {
    worker.unshared.leaves += leaves;
    worker.unshared.fraction_done += share;
    return leaves;
  }

  void ShareProgressIfDue(Worker& worker) {
    const Clock::time_point now = Clock::now();
    if (absl::FromChrono(now - worker.last_shared) < options_.progress_interval) return;
    worker.last_shared = now;
    const PerftProgress news = std::exchange(worker.unshared, {});
    const std::scoped_lock lock(progress_mutex_);
    progress_ = {std::min(progress_.fraction_done + news.fraction_done, 1.0),
                 progress_.leaves + news.leaves};
    if (worker.reports_progress) options_.on_progress(progress_);
  }

  const Position& root_;
  const int depth_;
  const PerftOptions& options_;
  const MoveGenerator& generator_;
  PerftTable* const table_;  // May be null.
  std::deque<Task> tasks_;
  double total_weight_ = 0;
  std::atomic<size_t> next_task_ = 0;
  std::atomic<bool> stopped_ = false;
  std::mutex progress_mutex_;
  PerftProgress progress_;
};

absl::Status CheckArguments(int depth, const PerftOptions& options) {
  const auto refuse = [](const auto&... words) {
    return absl::InvalidArgumentError(absl::StrCat(words...));
  };
  if (depth < 0 || depth > kMaxPerftDepth) {
    return refuse("the depth of a perft must be from 0 to ", kMaxPerftDepth);
  }
  if (options.threads < 1 || options.threads > kMaxPerftThreads) {
    return refuse("the number of threads must be from 1 to ", kMaxPerftThreads);
  }
  if (options.table_mib < 0) return refuse("the size of the table must not be negative");
  if (!options.shard.IsValid()) return refuse("a shard's number must be from 1 to their count");
  return CheckInstructionSet(options.instruction_set);
}

}  // namespace

absl::StatusOr<PerftResult> Perft(const Position& position, int depth,
                                  const PerftOptions& options) {
  WAGGLE_RETURN_IF_ERROR(CheckArguments(depth, options));
  if (depth == 0) return PerftResult{.leaves = options.shard.Owns(0) ? 1U : 0U};
  if (options.table_mib == 0) return PerftRun(position, depth, options, nullptr).Run();
  WAGGLE_ASSIGN_OR_RETURN(PerftTable table, PerftTable::Create(options.table_mib));
  return PerftRun(position, depth, options, &table).Run();
}

}  // namespace waggle
