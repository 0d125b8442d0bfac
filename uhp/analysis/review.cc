#include "uhp/analysis/review.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace waggle {
namespace {

// The least winning chance that each fault gives away.
constexpr double kInaccuracyLoss = 0.1;
constexpr double kMistakeLoss = 0.2;
constexpr double kBlunderLoss = 0.3;

// What a position's score is worth to the player who moved into it.
Score ForMover(Score score) {
  if (score.is_win()) return Score::LossIn(score.plies_to_end() + 1);
  if (score.is_loss()) return Score::WinIn(score.plies_to_end() + 1);
  return -score;
}

class Reviewer {
 public:
  Reviewer(Game& game, Searcher& searcher, const SearchLimits& limits)
      : game_(game), searcher_(searcher), limits_(limits) {}

  // For the side to move. It has no moves if the game ends here.
  Line BestLineOrResult() {
    const GameState state = game_.state();
    if (state == GameState::kDraw) return {Score::Draw(), {}};
    if (!game_.position().IsOver()) return BestLines().front();
    const bool has_lost = game_.position().IsSurrounded(game_.position().side_to_move());
    return {has_lost ? Score::LossIn(0) : Score::WinIn(0), {}};
  }

  // Takes back a move. `score` is the position's, before the call and after it.
  MoveReview ReviewLastMove(Score& score) {
    const Move played = game_.moves().back();
    game_.Undo();
    MoveReview review = {.score = ForMover(score)};
    score = review.score;

    std::vector<Line> lines = BestLines();
    std::erase_if(lines, [played](const Line& line) { return line.moves.front() == played; });
    if (lines.empty()) return review;
    Line rival = std::move(lines.front());
    if (!rival.score.is_win() && Judge(review.score, rival.score)) {
      rival = Confirm(rival.moves.front());
    }
    score = std::max(score, rival.score);
    if (const std::optional<Fault> fault = Judge(review.score, rival.score)) {
      review.correction = {*fault, std::move(rival)};
    }
    return review;
  }

 private:
  std::vector<Line> BestLines() {
    limits_.start = Now();
    return searcher_.Search(game_, limits_).lines;
  }

  // The move played was scored by a search from the position after it. A rival must pass the same
  // test, or it would gain from the nearer horizon.
  Line Confirm(Move move) {
    game_.Play(move);
    Line line = BestLineOrResult();
    game_.Undo();
    line.score = ForMover(line.score);
    line.moves.insert(line.moves.begin(), move);
    return line;
  }

  Game& game_;
  Searcher& searcher_;
  SearchLimits limits_;
};

}  // namespace

absl::string_view FaultName(Fault fault) {
  constexpr std::array<absl::string_view, 4> kNames = {"inaccuracy", "mistake", "blunder",
                                                       "missed win"};
  return kNames[static_cast<size_t>(fault)];
}

std::optional<Fault> Judge(Score played, Score best) {
  if (best.is_win() && !played.is_win()) return Fault::kMissedWin;
  const double loss = WinningChance(best) - WinningChance(played);
  if (loss >= kBlunderLoss) return Fault::kBlunder;
  if (loss >= kMistakeLoss || (played.is_loss() && !best.is_loss())) return Fault::kMistake;
  if (loss >= kInaccuracyLoss) return Fault::kInaccuracy;
  return std::nullopt;
}

// From the last move to the first, so that each search profits from what happened next.
std::vector<MoveReview> ReviewGame(Game game, Searcher& searcher, const SearchLimits& limits,
                                   absl::FunctionRef<void(int moves_done)> on_progress) {
  std::vector<MoveReview> reviews(game.moves().size());
  Reviewer reviewer(game, searcher, limits);
  Score score = reviewer.BestLineOrResult().score;
  const int plies = game.ply();
  for (int done = 1; done <= plies; ++done) {
    reviews[plies - done] = reviewer.ReviewLastMove(score);
    on_progress(done);
  }
  return reviews;
}

}  // namespace waggle
