#include "search/deepening.h"

#include <algorithm>
#include <functional>

namespace waggle {
namespace {

constexpr Window kFullWindow = {-Score::Infinite(), Score::Infinite()};
// Scores swing too much between shallower depths for a narrow window to pay.
constexpr int kFirstAspirationDepth = 4;
// A forced result is final once the search has gone this far past it, since reductions may hide a
// quicker win for a while.
constexpr int kConfirmationPlies = 2;

// Forced results stay as they are, and the order of all scores is kept.
Score Biased(Score score, int bias) {
  if (score.is_forced()) return score;
  return std::clamp(score + bias, -Score::MaxEstimate(), Score::MaxEstimate());
}

Score Clamped(Score score) { return std::clamp(score, kFullWindow.alpha, kFullWindow.beta); }

}  // namespace

Deepening::Deepening(AlphaBeta& tree, const Game& game, const SearchOptions& options,
                     Budget& budget, const Whim& whim)
    : tree_(tree), options_(options), budget_(budget) {
  tree_.Start(game, options, budget);
  const Score guess = tree_.RootStaticScore();
  for (const Candidate& candidate : tree_.RootCandidates()) {
    const int bias = whim.BiasFor(candidate.move);
    moves_.push_back({candidate.move, candidate.doubt, bias, Biased(guess, bias)});
  }
  line_count_ = std::clamp<size_t>(options.multi_pv, 1, moves_.size());
}

void Deepening::Run(bool leads, const ProgressCallback& on_progress) {
  int steady_depths = 0;
  while (depth_ < budget_.max_depth()) {
    const Move previous_best = moves_.front().move;
    SearchLines(depth_ + 1);
    if (tree_.is_stopped()) return;
    ++depth_;
    if (!leads) continue;
    if (on_progress) on_progress(Report());
    steady_depths = moves_.front().move == previous_best ? steady_depths + 1 : 0;
    if (IsDecided() || !budget_.AllowsNextDepth(steady_depths)) return;
  }
}

SearchReport Deepening::Report() {
  SearchReport report = {.depth = depth_, .nodes = budget_.nodes(), .elapsed = budget_.elapsed()};
  for (const RootMove& root : std::span(moves_).first(line_count_)) {
    const int length = root.score.is_forced() ? root.score.plies_to_end() : depth_;
    report.lines.push_back({Biased(root.score, -root.bias), tree_.LineAfter(root.move, length)});
  }
  return report;
}

void Deepening::SearchLines(int depth) {
  // Scores from two depths cannot be ranked, so with several lines an unfinished depth is dropped.
  const std::vector<RootMove> finished = line_count_ > 1 ? moves_ : std::vector<RootMove>();
  for (size_t rank = 0; rank < line_count_; ++rank) {
    if (options_.algorithm == SearchAlgorithm::kPvs) {
      SearchByPvs(rank, depth);
    } else {
      SearchByMtdf(rank, depth);
    }
    if (tree_.is_stopped()) {
      if (line_count_ > 1) moves_ = finished;
      return;
    }
    const auto line = moves_.begin() + static_cast<ptrdiff_t>(rank);
    std::rotate(std::ranges::upper_bound(moves_.begin(), line, line->score, std::greater(),
                                         &RootMove::score),
                line, line + 1);
  }
}

// Tries a narrow window around the last score, and widens it until the score falls inside.
void Deepening::SearchByPvs(size_t rank, int depth) {
  const Score guess = moves_[rank].score;
  int margin = std::max(options_.parameters->aspiration_margin, 1);
  Window window = depth < kFirstAspirationDepth || guess.is_forced()
                      ? kFullWindow
                      : Window{guess - margin, guess + margin};
  for (;;) {
    const Score score = SearchRoot(rank, depth, window);
    if (tree_.is_stopped() || (score > window.alpha && score < window.beta)) return;
    margin = score.is_forced() ? 2 * Score::Infinite().points() : 2 * margin;
    if (score <= window.alpha) {
      window.alpha = Clamped(score - margin);
    } else {
      window.beta = Clamped(score + margin);
    }
  }
}

// Closes in on the score with null windows: in growing strides until it is bracketed, then by
// halves.
void Deepening::SearchByMtdf(size_t rank, int depth) {
  Score lower = kFullWindow.alpha;
  Score upper = kFullWindow.beta;
  Score test = moves_[rank].score;
  int stride = options_.parameters->mtdf_grain;
  for (;;) {
    const Score score = SearchRoot(rank, depth, Window::Above(test - 1));
    if (tree_.is_stopped()) return;
    (score >= test ? lower : upper) = score;
    const int grain =
        options_.selective && !score.is_forced() ? options_.parameters->mtdf_grain : 0;
    if (upper - lower <= grain) return;
    const int step = score.is_forced() ? 0 : std::min(stride, (upper - lower) / 2);
    test = std::clamp(score >= test ? score + step : score - step, lower + 1, upper);
    stride = std::min(2 * stride, Score::MaxEstimate().points());
  }
}

// A move takes the lead as soon as it beats alpha, so an unfinished depth is not wasted.
Score Deepening::SearchRoot(size_t rank, int depth, Window window) {
  const auto first = moves_.begin() + static_cast<ptrdiff_t>(rank);
  Score best = -Score::Infinite();
  for (auto root = first; root != moves_.end() && best < window.beta; ++root) {
    const Window unbiased = {Biased(window.alpha, -root->bias), Biased(window.beta, -root->bias)};
    const Candidate candidate = {root->move, static_cast<int>(root - first), root->doubt};
    const Score score = Biased(tree_.SearchRootMove(candidate, depth, unbiased), root->bias);
    if (tree_.is_stopped()) break;
    best = std::max(best, score);
    if (score > window.alpha) {
      window.alpha = root->score = score;
      root->doubt = 0;
      std::rotate(first, root, root + 1);
    }
  }
  return best;
}

bool Deepening::IsDecided() const {
  if (moves_.size() == 1 && budget_.is_timed()) return true;
  return std::ranges::all_of(std::span(moves_).first(line_count_), [&](const RootMove& root) {
    return root.score.is_forced() && depth_ >= root.score.plies_to_end() + kConfirmationPlies;
  });
}

}  // namespace waggle
