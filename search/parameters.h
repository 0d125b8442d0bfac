// The numbers of the selective search that play can tune. Margins are in Score points, doubts and
// ratings in the network's preferences, depths in plies, and reductions in hundredths of a ply.

#ifndef WAGGLE_SEARCH_PARAMETERS_H_
#define WAGGLE_SEARCH_PARAMETERS_H_

#include <array>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

// X(name, value, step). A step is a change that is just large enough to matter in play; `waggle
// tune` leaves a parameter alone if it is 0.
// clang-format off
#define WAGGLE_SEARCH_PARAMETERS(X) \
  /* Half the first window around the last score. */ \
  X(aspiration_margin, 30, 15) \
  /* MTD(f)'s first stride, and how close its bounds must come. */ \
  X(mtdf_grain, 10, 0) \
  /* How far above beta a node stands without a search: a base, and so much for each ply. */ \
  X(standing_base, 0, 40) \
  X(standing_margin, 60, 25) \
  /* The null move: how far above beta, and its reduction, with so much more for each ply. */ \
  X(null_margin, 50, 50) \
  X(null_reduction, 380, 80) \
  X(null_growth, 25, 15) \
  /* From this depth on, a node without a table move loses a ply. */ \
  X(unguided_depth, 8, 2) \
  /* Hundredths of the moves that a node tries: a base, and so many for the depth squared. */ \
  X(late_moves, 1200, 300) \
  X(late_moves_growth, 150, 150) \
  /* The most doubt that is tried: a base, so much for each ply, and so much less for each */ \
  /* 100 points below alpha. */ \
  X(late_doubt, 900, 200) \
  X(late_doubt_growth, 200, 100) \
  X(late_shortfall, 130, 60) \
  /* A late move's reduction: a base; so much for log(depth) log(number) and for each logit of */ \
  /* doubt; less on the best line, more where a cutoff is expected, and less under a threat. */ \
  X(reduction_base, 0, 40) \
  X(reduction_scale, 35, 15) \
  X(reduction_doubt, 45, 12) \
  X(reduction_pv, 40, 50) \
  X(reduction_cut, 80, 50) \
  X(reduction_threat, 100, 60) \
  /* How far past the nominal depth threats to win are followed. */ \
  X(threat_plies, 0, 3) \
  /* What a cutoff adds to a move's history for each ply, and the most that adds to its rating. */ \
  X(history_bonus, 260, 100) \
  X(history_weight, 900, 300)
// clang-format on

namespace waggle {

struct SearchParameters {
#define WAGGLE_DECLARE_PARAMETER(name, value, step) int name = value;
  WAGGLE_SEARCH_PARAMETERS(WAGGLE_DECLARE_PARAMETER)
#undef WAGGLE_DECLARE_PARAMETER

  // Takes "name=value".
  absl::Status Set(absl::string_view assignment);
  // All the assignments, with commas between them.
  std::string Format() const;
};

inline constexpr SearchParameters kTunedParameters;

struct ParameterInfo {
  absl::string_view name;
  int SearchParameters::*member;
  int step;
};

#define WAGGLE_DESCRIBE_PARAMETER(name, value, step) \
  ParameterInfo{#name, &SearchParameters::name, step},
inline constexpr std::array kParameterInfos = {WAGGLE_SEARCH_PARAMETERS(WAGGLE_DESCRIBE_PARAMETER)};
#undef WAGGLE_DESCRIBE_PARAMETER

}  // namespace waggle

#endif  // WAGGLE_SEARCH_PARAMETERS_H_
