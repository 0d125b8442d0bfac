// Every number that shapes the selective search. Margins are in Score points and depths in plies.

#ifndef WAGGLE_SEARCH_PARAMETERS_H_
#define WAGGLE_SEARCH_PARAMETERS_H_

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

// X(name, value)
#define WAGGLE_SEARCH_PARAMETERS(X)                                                       \
  /* Half the first window around the last score, and MTD(f)'s first stride. */           \
  X(aspiration_margin, 30)                                                                \
  /* MTD(f) stops when its bounds are this close. */                                      \
  X(mtdf_grain, 6)                                                                        \
  /* Reverse futility: a node this far above beta, for each ply, is not searched. */      \
  X(standing_depth, 6)                                                                    \
  X(standing_margin, 70)                                                                  \
  /* The null move. */                                                                    \
  X(null_depth, 3)                                                                        \
  X(null_reduction, 3)                                                                    \
  /* A node tries late_moves + late_moves_growth * depth^2 moves, */                      \
  X(late_moves, 8)                                                                        \
  X(late_moves_growth, 4)                                                                 \
  /* half as many if it is this far below alpha for each ply, */                          \
  X(futility_margin, 100)                                                                 \
  /* and none with more doubt than late_doubt + late_doubt_growth * depth. */             \
  X(late_doubt, 900)                                                                      \
  X(late_doubt_growth, 300)                                                               \
  /* On the best line, the depth counts as this much more. */                             \
  X(late_pv_depth, 2)                                                                     \
  /* Reductions, in hundredths of a ply: base + scale * log(depth) * log(move number). */ \
  X(reduction_base, 20)                                                                   \
  X(reduction_scale, 35)                                                                  \
  X(reduction_doubt, 20)                                                                  \
  X(reduction_pv, 100)                                                                    \
  X(reduction_cut, 0)                                                                     \
  /* How far past the nominal depth a threat to win is followed. */                       \
  X(threat_plies, 4)                                                                      \
  /* What a cutoff adds to a move's history, for each ply of depth. */                    \
  X(history_bonus, 200)                                                                   \
  /* The most that history adds to a rating. */                                           \
  X(history_weight, 768)

namespace waggle {

struct SearchParameters {
#define WAGGLE_DECLARE_PARAMETER(name, value) int name = value;
  WAGGLE_SEARCH_PARAMETERS(WAGGLE_DECLARE_PARAMETER)
#undef WAGGLE_DECLARE_PARAMETER

  // Takes "name=value", for tuning by matches.
  absl::Status Set(absl::string_view assignment);
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_PARAMETERS_H_
