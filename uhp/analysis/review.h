// Judges each move of a game by the winning chance that it gives away.

#ifndef WAGGLE_UHP_ANALYSIS_REVIEW_H_
#define WAGGLE_UHP_ANALYSIS_REVIEW_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "search/limits.h"
#include "search/report.h"
#include "search/score.h"
#include "search/searcher.h"

namespace waggle {

enum class Fault : uint8_t { kInaccuracy, kMistake, kBlunder, kMissedWin };

// Such as "missed win".
absl::string_view FaultName(Fault fault);

// Both scores are the mover's.
std::optional<Fault> Judge(Score played, Score best);

// Its scores are the mover's, and count plies from before the move.
struct MoveReview {
  struct Correction {
    Fault fault;
    Line better;
  };

  Score score;
  std::optional<Correction> correction;
};

// The searcher's `multi_pv` for a review. The second line is the rival to a move that looks best
// until the next position shows it to be a mistake.
inline constexpr int kReviewLines = 2;

// One for each move. `limits` hold for each search, of which a move takes one or two.
std::vector<MoveReview> ReviewGame(Game game, Searcher& searcher, const SearchLimits& limits,
                                   absl::FunctionRef<void(int moves_done)> on_progress);

}  // namespace waggle

#endif  // WAGGLE_UHP_ANALYSIS_REVIEW_H_
