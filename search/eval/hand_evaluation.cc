#include "search/eval/hand_evaluation.h"

#include <array>

#include "search/threats.h"

namespace waggle {
namespace {

// What a piece is worth while it can travel, in the order of Kind.
constexpr std::array<int, kKindCount> kMobilePoints = {90, 30, 55, 30, 90, 90, 55, 40, 40,
                                                       40, 30, 35, 70, 45, 50, 40, 50};
// By the number of her neighbours.
constexpr std::array<int, kDirectionCount + 1> kQueenDangerPoints = {0, 0, 40, 110, 210, 350, 350};
constexpr int kInHandPoints = 14;
constexpr int kAttackerPoints = 15;
constexpr int kCoveredQueenPoints = 90;
constexpr int kRescuePoints = 90;
constexpr int kRaisedPoints = 30;
constexpr int kQueenInHandPoints = 50;
constexpr int kTempoPoints = 30;

int PiecePoints(const Position& position, const Survey& survey, Color color) {
  int points = 0;
  for (const Piece piece : survey.mobile& PiecesOf(color)) {
    const int worth = kMobilePoints[Index(KindOf(piece))];
    const Piece enemy_queen = QueenOf(Opponent(color));
    // A piece that besieges the enemy queen cannot leave without cost.
    const bool is_tied = !position.in_hand().Has(enemy_queen) && !position.raised().Has(piece) &&
                         Distance(position.CellOf(piece), position.CellOf(enemy_queen)) == 1;
    if (is_tied) continue;
    points += worth + (position.raised().Has(piece) ? kRaisedPoints : 0);
    if (!survey.travellers[Index(piece)].destinations[Index(Opponent(color))].empty()) {
      points += kAttackerPoints;
    }
  }
  if (survey.players[Index(color)].placement_cells > 0) {
    points += kInHandPoints * (position.in_hand() & PiecesOf(color)).size();
  }
  return points;
}

int QueenPoints(const Position& position, const Survey& survey, Color color) {
  const Piece queen = QueenOf(color);
  if (position.in_hand().Has(queen)) return -kQueenInHandPoints;
  const Survey::Player& player = survey.players[Index(color)];
  return ((player.carries | player.targets).Has(queen) ? kRescuePoints : 0) -
         (position.covered().Has(queen) ? kCoveredQueenPoints : 0) -
         kQueenDangerPoints[QueenNeighborCount(position, color)];
}

}  // namespace

Score EvaluateByHand(const Position& position, const Survey& survey) {
  const auto points = [&](Color color) {
    return PiecePoints(position, survey, color) + QueenPoints(position, survey, color);
  };
  const Color mover = position.side_to_move();
  return Score(points(mover) - points(Opponent(mover)) + kTempoPoints);
}

}  // namespace waggle
