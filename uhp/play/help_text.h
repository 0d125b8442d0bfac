// What the terminal game tells a player about its commands and the pieces.

#ifndef WAGGLE_UHP_PLAY_HELP_TEXT_H_
#define WAGGLE_UHP_PLAY_HELP_TEXT_H_

#include <string>

#include "absl/strings/string_view.h"
#include "engine/piece.h"

namespace waggle {

// Both pages fit a terminal of 80 by 24, together with the clocks and the prompt.
std::string HelpPage();
std::string RulesPage(KindSet kinds);

// One line, such as "Queen: slides one cell; ...".
std::string RuleOf(Kind kind);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_HELP_TEXT_H_
