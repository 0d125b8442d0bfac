#include "search/selectivity.h"

#include <algorithm>
#include <bit>

#include "search/eval/inference.h"

namespace waggle {
namespace {

constexpr int kHundredths = 100;
// A deeper node is always searched, so that a mistaken estimate is found out in the end.
constexpr int kMaxStandingDepth = 8;
constexpr int kMinPassingDepth = 2;

// 100 ln(n), near enough, in integers so that every machine agrees.
constexpr int HundredthsOfLog(int n) {
  constexpr int kLogOfTwo = 69;
  const int doublings = static_cast<int>(std::bit_width(static_cast<unsigned>(n))) - 1;
  return kLogOfTwo * (doublings - 1) + ((kLogOfTwo * n) >> doublings);
}

// How far the node seems to be below alpha, up to a few times the odds.
int Shortfall(const Node& node) {
  constexpr int kMaxShortfall = 3 * Score::kPointsPerLogit;
  if (node.window.alpha.is_forced() || node.is_threatened) return 0;
  return std::clamp(node.window.alpha - node.estimate, 0, kMaxShortfall);
}

}  // namespace

bool IsFarAboveBeta(const SearchParameters& parameters, const Node& node) {
  const int margin = parameters.standing_base + parameters.standing_margin * node.depth;
  return node.depth <= kMaxStandingDepth && node.estimate - margin >= node.window.beta;
}

bool IsWorthPassing(const SearchParameters& parameters, const Node& node) {
  return node.depth >= kMinPassingDepth &&
         node.estimate - parameters.null_margin >= node.window.beta;
}

int PassingReduction(const SearchParameters& parameters, const Node& node) {
  return std::max(0, parameters.null_reduction + parameters.null_growth * node.depth) / kHundredths;
}

int UnguidedReduction(const SearchParameters& parameters, const Node& node) {
  return node.table_move.is_pass() && node.depth >= std::max(parameters.unguided_depth, 2) ? 1 : 0;
}

bool IsTooLate(const SearchParameters& parameters, const Node& node, const Candidate& candidate) {
  const int depth = node.depth;
  const int most_doubt = parameters.late_doubt + parameters.late_doubt_growth * depth -
                         parameters.late_shortfall * Shortfall(node) / kHundredths;
  return candidate.doubt > std::max(most_doubt, 0) ||
         candidate.number * kHundredths >
             std::max(parameters.late_moves + parameters.late_moves_growth * depth * depth, 0);
}

int Reduction(const SearchParameters& parameters, const Node& node, const Candidate& candidate) {
  if (candidate.number == 0 || node.depth <= 1) return 0;
  int hundredths = parameters.reduction_base +
                   parameters.reduction_scale * HundredthsOfLog(node.depth) *
                       HundredthsOfLog(candidate.number + 1) / (kHundredths * kHundredths) +
                   parameters.reduction_doubt * candidate.doubt / kPreferencePerLogit;
  if (node.window.is_open() || node.ply == 0) hundredths -= parameters.reduction_pv;
  if (node.expects_cutoff) hundredths += parameters.reduction_cut;
  if (node.is_threatened) hundredths -= parameters.reduction_threat;
  return std::clamp(hundredths / kHundredths, 0, node.depth - 1);
}

}  // namespace waggle
