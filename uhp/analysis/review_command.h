// `waggle review`: a verdict on each move of a game, as text and as a web page.

#ifndef WAGGLE_UHP_ANALYSIS_REVIEW_COMMAND_H_
#define WAGGLE_UHP_ANALYSIS_REVIEW_COMMAND_H_

#include "uhp/cli/subcommand.h"

namespace waggle {

Subcommand ReviewCommand();

}  // namespace waggle

#endif  // WAGGLE_UHP_ANALYSIS_REVIEW_COMMAND_H_
