// A hand-written estimate of a position.

#ifndef WAGGLE_SEARCH_EVAL_HAND_EVALUATION_H_
#define WAGGLE_SEARCH_EVAL_HAND_EVALUATION_H_

#include "engine/position.h"
#include "engine/survey.h"
#include "search/score.h"

namespace waggle {

Score EvaluateByHand(const Position& position, const Survey& survey);

}  // namespace waggle

#endif  // WAGGLE_SEARCH_EVAL_HAND_EVALUATION_H_
