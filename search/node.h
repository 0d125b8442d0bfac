// A position in the search tree, and a move that is to be tried there.

#ifndef WAGGLE_SEARCH_NODE_H_
#define WAGGLE_SEARCH_NODE_H_

#include "engine/key.h"
#include "engine/move.h"
#include "search/score.h"

namespace waggle {

// The scores that matter lie strictly between these two.
struct Window {
  Score alpha;
  Score beta;

  // The window that only asks whether a score is above `score`.
  static Window Above(Score score) { return {score, score + 1}; }
  bool is_open() const { return beta - alpha > 1; }
  Window operator-() const { return {-beta, -alpha}; }
};

struct Node {
  int ply;
  int depth;
  Window window;
  bool expects_cutoff = false;
  Key key{};
  Move table_move = Move::Pass();
  Score static_score{};
  Score estimate{};            // The static score, unless the table knows better.
  bool is_threatened = false;  // By a win in one.
};

struct Candidate {
  Move move;
  int number;  // In the order of trying, from 0.
  int doubt;   // How far its rating is below the best one; 0 for a hint.
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_NODE_H_
