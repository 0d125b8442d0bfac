// How good a position is for the side to move.

#ifndef WAGGLE_SEARCH_SCORE_H_
#define WAGGLE_SEARCH_SCORE_H_

#include <cmath>
#include <compare>
#include <cstdint>

namespace waggle {

// The deepest that a search goes.
inline constexpr int kMaxSearchPly = 100;

// Either a forced result, or an estimate in points: kPointsPerLogit times the log-odds of winning.
class Score {
 public:
  static constexpr int kPointsPerLogit = 200;

  constexpr Score() = default;
  constexpr explicit Score(int points) : points_(points) {}
  static constexpr Score Draw() { return Score(0); }
  static constexpr Score WinIn(int plies) { return Score(kWin - plies); }
  static constexpr Score LossIn(int plies) { return -WinIn(plies); }
  static constexpr Score Infinite() { return Score(kWin + 1); }
  static constexpr Score MaxEstimate() { return Score(kWin / 2); }

  constexpr int points() const { return points_; }
  constexpr bool is_win() const { return *this > MaxEstimate(); }
  constexpr bool is_loss() const { return *this < -MaxEstimate(); }
  constexpr bool is_forced() const { return is_win() || is_loss(); }
  // For a forced result.
  constexpr int plies_to_end() const { return kWin - (points_ < 0 ? -points_ : points_); }

  constexpr auto operator<=>(const Score&) const = default;
  constexpr Score operator-() const { return Score(-points_); }
  constexpr Score operator+(int points) const { return Score(points_ + points); }
  constexpr Score operator-(int points) const { return Score(points_ - points); }
  constexpr int operator-(Score other) const { return points_ - other.points_; }

 private:
  static constexpr int kWin = 30'000;

  int32_t points_ = 0;
};

// The expected result from 0 to 1, a draw counting as half.
inline double WinningChance(Score score) {
  if (score.is_forced()) return score.is_win() ? 1 : 0;
  return 1 / (1 + std::exp(-static_cast<double>(score.points()) / Score::kPointsPerLogit));
}

}  // namespace waggle

#endif  // WAGGLE_SEARCH_SCORE_H_
