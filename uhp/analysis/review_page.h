// A review as one web page that needs nothing else. Its parts are in page/.

#ifndef WAGGLE_UHP_ANALYSIS_REVIEW_PAGE_H_
#define WAGGLE_UHP_ANALYSIS_REVIEW_PAGE_H_

#include <span>
#include <string>

#include "engine/record/record.h"
#include "uhp/analysis/review.h"

namespace waggle {

std::string FormatReviewPage(const GameRecord& record, std::span<const MoveReview> reviews);

}  // namespace waggle

#endif  // WAGGLE_UHP_ANALYSIS_REVIEW_PAGE_H_
