// Iterative deepening over the root's moves, with PVS or MTD(f) driving each depth.

#ifndef WAGGLE_SEARCH_DEEPENING_H_
#define WAGGLE_SEARCH_DEEPENING_H_

#include <cstddef>
#include <vector>

#include "engine/game.h"
#include "search/alpha_beta.h"
#include "search/budget.h"
#include "search/options.h"
#include "search/report.h"
#include "search/skill.h"

namespace waggle {

// One thread's part in one search.
class Deepening {
 public:
  Deepening(AlphaBeta& tree, const Game& game, const SearchOptions& options, Budget& budget,
            const Whim& whim);

  // The thread that `leads` decides when the search is done; the others only fill the table.
  void Run(bool leads, const ProgressCallback& on_progress);
  SearchReport Report();

 private:
  struct RootMove {
    Move move;
    int doubt;    // As in Candidate, until the move has once been the best.
    int bias;     // Points added to its score in choosing.
    Score score;  // With the bias. Known for the best moves only.
  };

  // Brings the best moves to the front, in order.
  void SearchLines(int depth);
  // Each brings the best of the moves from `rank` on to that place, with its score.
  void SearchByPvs(size_t rank, int depth);
  void SearchByMtdf(size_t rank, int depth);
  Score SearchRoot(size_t rank, int depth, Window window);

  bool IsDecided() const;

  AlphaBeta& tree_;
  const SearchOptions& options_;
  Budget& budget_;
  std::vector<RootMove> moves_;
  size_t line_count_;
  int depth_ = 0;  // The deepest finished.
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_DEEPENING_H_
