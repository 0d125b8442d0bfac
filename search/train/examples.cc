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
  return (result == GameState::kWhiteWins) == (color == Color::kWhite) ? 1 : 0;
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

void ExamplePool::Add(const SelfPlayGame& game) {
  Position position(game.type);
  Move previous = Move::Pass();
  for (const LabelledMove& label : game.moves) {
    // The search sees a win in one without asking the network.
    if (label.score && *label.score != Score::WinIn(1)) {
      AddPosition(position, previous, label, game.result);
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
                              GameState result) {
  Survey survey;
  GeneratorFor().survey(position, survey);
  ValueFeatures features;
  InferenceFor().describe_position(position, survey, features);
  Entry& entry = entries_.emplace_back();
  entry.mover = Append(features.mover.list(), features_);
  entry.waiter = Append(features.waiter.list(), features_);
  entry.winning_chance =
      static_cast<float>(std::lerp(ChanceOf(label.score.value_or(Score())),
                                   ResultFor(position.side_to_move(), result), result_weight_));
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
