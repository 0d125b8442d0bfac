// The running totals of a match. They take one byte for each game.

#ifndef WAGGLE_UHP_MATCH_TALLY_H_
#define WAGGLE_UHP_MATCH_TALLY_H_

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "uhp/match/elo.h"
#include "uhp/match/game_summary.h"
#include "uhp/match/sprt.h"

namespace waggle {

// From one side's point of view. Both arrays are indexed by half points.
struct Results {
  std::array<int64_t, kHalfPointsForWin + 1> games{};
  std::array<int64_t, kGamesPerPair * kHalfPointsForWin + 1> pairs{};

  int64_t losses() const { return games[0]; }
  int64_t draws() const { return games[kHalfPointsForDraw]; }
  int64_t wins() const { return games[kHalfPointsForWin]; }
  int64_t GameCount() const { return losses() + draws() + wins(); }
  int64_t PairCount() const;
  double Points() const { return static_cast<double>(wins()) + static_cast<double>(draws()) / 2; }
  // These two need a game.
  double Share() const { return Points() / static_cast<double>(GameCount()); }
  // From the pairs, or from single games if no pair is complete.
  EloEstimate Elo() const;
};

struct Standing {
  std::string name;
  std::string limits;
  Results results;                 // Against all others.
  std::map<int, Results> against;  // By opponent.
  TimeUse time;
  int64_t forfeits = 0;
};

class Tally {
 public:
  bool Has(int game_index) const { return WhiteHalfPoints(game_index).has_value(); }
  // Returns false, and counts nothing, if it has that game already.
  bool Add(const GameSummary& game);

  int64_t game_count() const { return game_count_; }
  // By engine, for those that have played.
  const std::map<int, Standing>& standings() const { return standings_; }
  int64_t Count(Ending ending) const { return endings_[Index(ending)]; }
  int64_t ForfeitCount() const;
  // Of the first engine.
  SprtState Test(const Sprt& sprt) const;

 private:
  std::optional<int> WhiteHalfPoints(int game_index) const;

  static constexpr int8_t kUnplayed = -1;

  std::vector<int8_t> white_half_points_;  // By game.
  int64_t game_count_ = 0;
  std::map<int, Standing> standings_;
  std::array<int64_t, kEndingNames.size()> endings_{};
};

}  // namespace waggle

#endif  // WAGGLE_UHP_MATCH_TALLY_H_
