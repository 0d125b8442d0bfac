#include "uhp/match/tally.h"

#include <numeric>

namespace waggle {

int64_t Results::PairCount() const {
  return std::accumulate(pairs.begin(), pairs.end(), int64_t{0});
}

EloEstimate Results::Elo() const {
  return PairCount() > 0 ? EstimateElo(pairs) : EstimateElo(games);
}

bool Tally::Add(const GameSummary& game) {
  if (Has(game.index)) return false;
  if (game.index >= std::ssize(white_half_points_)) {
    white_half_points_.resize(game.index + 1, kUnplayed);
  }
  white_half_points_[game.index] = static_cast<int8_t>(game.HalfPoints(Color::kWhite));
  ++game_count_;
  ++endings_[Index(game.ending)];

  const int partner_index = game.index + (game.index % kGamesPerPair == 0 ? 1 : -1);
  const std::optional<int> partner = WhiteHalfPoints(partner_index);
  for (const Color color : kColors) {
    const GameSummary::Side& side = game.sides[Index(color)];
    const int opponent = game.sides[Index(Opponent(color))].engine;
    const int half_points = game.HalfPoints(color);
    Standing& standing = standings_[side.engine];
    standing.name = side.name;
    standing.limits = side.limits;
    standing.time.Add(side.time);
    if (IsForfeit(game.ending) && half_points == 0) ++standing.forfeits;
    for (Results* results : {&standing.results, &standing.against[opponent]}) {
      ++results->games[half_points];
      if (!partner) continue;
      // It had the other colour in the partner.
      const int earlier = color == Color::kBlack ? *partner : kHalfPointsForWin - *partner;
      ++results->pairs[half_points + earlier];
    }
  }
  return true;
}

int64_t Tally::ForfeitCount() const {
  return std::accumulate(endings_.begin() + Index(Ending::kTime), endings_.end(), int64_t{0});
}

SprtState Tally::Test(const Sprt& sprt) const {
  const Results results = standings_.empty() ? Results() : standings_.begin()->second.results;
  return EvaluateSprt(sprt, results.pairs);
}

std::optional<int> Tally::WhiteHalfPoints(int game_index) const {
  if (game_index >= std::ssize(white_half_points_) || white_half_points_[game_index] == kUnplayed) {
    return std::nullopt;
  }
  return white_half_points_[game_index];
}

}  // namespace waggle
