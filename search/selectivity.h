// The rules by which the search spends less on some nodes and moves than on others.

#ifndef WAGGLE_SEARCH_SELECTIVITY_H_
#define WAGGLE_SEARCH_SELECTIVITY_H_

#include "search/node.h"
#include "search/parameters.h"

namespace waggle {

// Reverse futility: whether no reply within the depth is likely to bring the node down to beta.
bool IsFarAboveBeta(const SearchParameters& parameters, const Node& node);

// Whether to try the null move, and by how many plies less than a real one.
bool IsWorthPassing(const SearchParameters& parameters, const Node& node);
int PassingReduction(const SearchParameters& parameters, const Node& node);

// How many plies less a node gets for having no move in the table to try first.
int UnguidedReduction(const SearchParameters& parameters, const Node& node);

// Whether neither this move nor any after it is worth a search.
bool IsTooLate(const SearchParameters& parameters, const Node& node, const Candidate& candidate);

// How many plies less deep a move is searched at first.
int Reduction(const SearchParameters& parameters, const Node& node, const Candidate& candidate);

}  // namespace waggle

#endif  // WAGGLE_SEARCH_SELECTIVITY_H_
