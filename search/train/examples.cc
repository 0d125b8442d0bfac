#include "search/train/examples.h"

#include <algorithm>
#include <cmath>

#include "engine/movegen.h"
#include "engine/survey.h"
#include "search/eval/inference.h"

namespace waggle {
namespace {

// A forced result is labelled as a large finite score, the nearer the larger, so that the network
// still ranks won positions and its weights stay small.
constexpr int kForcedPoints = 8 * Score::kPointsPerLogit;
constexpr int kPointsPerPlyToEnd = Score::kPointsPerLogit / 5;
constexpr int kMaxCountedPlies = 12;

double ChanceOf(Score score) {
  if (!score.is_forced()) return WinningChance(score);
  const Score finite(kForcedPoints -
                     kPointsPerPlyToEnd * std::min(score.plies_to_end(), kMaxCountedPlies));
  return WinningChance(score.is_win() ? finite : -finite);
}

double ResultFor(Color color, GameState result) {
  if (result == GameState::kDraw) return WinningChance(Score::Draw());
  return result == WinFor(color) ? 1 : 0;
}

// The mover's winning chance before each move: the search's opinion, drawn towards the label of the
// next position (TD(lambda)). What follows a random move says nothing about the position before it.
std::vector<double> Labels(const SelfPlayGame& game, double hindsight) {
  std::vector<double> chances(game.moves.size());
  double later = ResultFor(kColors[game.moves.size() % kColorCount], game.result);
  for (size_t ply = game.moves.size(); ply-- > 0;) {
    const LabelledMove& label = game.moves[ply];
    const Score score = label.score.value_or(Score::Draw());
    const bool learns_from_sequel = label.is_best && !score.is_forced();
    later = chances[ply] =
        std::lerp(ChanceOf(score), 1 - later, learns_from_sequel ? hindsight : 0);
  }
  return chances;
}

}  // namespace

Example ExamplePool::operator[](size_t index) const {
  const Entry& entry = entries_[index];
  const auto view = [](const auto& all, Slice slice) {
    return std::span(all).subspan(slice.first, slice.size);
  };
  return {.mover = view(features_, entry.mover),
          .waiter = view(features_, entry.waiter),
          .winning_chance = entry.winning_chance,
          .actors = view(actors_, entry.actors),
          .targets = view(targets_, entry.targets),
          .moves = view(moves_, entry.moves),
          .best_move = entry.best_move};
}

void ExamplePool::Add(const SelfPlayGame& game, int first, int stride) {
  Position position(game.type);
  Move previous = Move::Pass();
  const std::vector<double> chances = Labels(game, hindsight_);
  for (const LabelledMove& label : game.moves) {
    // The search sees a win in one without asking the network.
    if (position.ply() % stride == first && label.score && *label.score != Score::WinIn(1)) {
      AddPosition(position, previous, label, chances[position.ply()]);
    }
    position.Make(label.move);
    previous = label.move;
  }
}

void ExamplePool::Clear() {
  entries_.clear();
  features_.clear();
  actors_.clear();
  targets_.clear();
  moves_.clear();
}

void ExamplePool::AddPosition(const Position& position, Move previous, const LabelledMove& label,
                              double winning_chance) {
  Survey survey;
  GeneratorFor().survey(position, survey);
  ValueFeatures features;
  InferenceFor().describe_position(position, survey, features);
  Entry& entry = entries_.emplace_back();
  entry.mover = Append(features.mover.list(), features_);
  entry.waiter = Append(features.waiter.list(), features_);
  entry.winning_chance = static_cast<float>(winning_chance);
  if (label.is_best && !label.move.is_pass())
    AddChoice(position, survey, previous, label.move, entry);
}

void ExamplePool::AddChoice(const Position& position, const Survey& survey, Move previous,
                            Move best, Entry& entry) {
  MoveList moves;
  GeneratorFor().list(position, moves);
  InferenceFor().describe_moves(position, survey, previous, moves, policy_);
  entry.actors = Append(policy_.actors(), actors_);
  entry.targets = Append(policy_.targets(), targets_);
  entry.moves = Append(policy_.moves(), moves_);
  entry.best_move =
      static_cast<uint32_t>(std::find(moves.begin(), moves.end(), best) - moves.begin());
}

template <typename Item>
ExamplePool::Slice ExamplePool::Append(std::span<const Item> items, std::vector<Item>& all) {
  const Slice slice = {static_cast<uint32_t>(all.size()), static_cast<uint32_t>(items.size())};
  all.insert(all.end(), items.begin(), items.end());
  return slice;
}

}  // namespace waggle
