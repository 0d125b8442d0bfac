// Noticing that a move would give away a draw by repetition.

#ifndef WAGGLE_UHP_PLAY_REPETITION_WARNING_H_
#define WAGGLE_UHP_PLAY_REPETITION_WARNING_H_

#include <optional>
#include <string>

#include "engine/move.h"
#include "uhp/play/timed_game.h"

namespace waggle {

// A warning if the legal `move` draws, or lets the engine draw with its reply. Another person gets
// a warning of their own.
std::optional<std::string> WarnOfRepetition(const TimedGame& game, Move move);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_REPETITION_WARNING_H_
