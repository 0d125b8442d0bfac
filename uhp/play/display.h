// Puts the screen on standard output: redrawn in place on a terminal, and otherwise as a log.

#ifndef WAGGLE_UHP_PLAY_DISPLAY_H_
#define WAGGLE_UHP_PLAY_DISPLAY_H_

#include "absl/status/status.h"
#include "uhp/play/screen.h"
#include "uhp/play/timed_game.h"

namespace waggle {

class Display {
 public:
  Display();

  // Leaves the cursor after the prompt, if the dialogue has one.
  absl::Status Show(const TimedGame& game, const Dialogue& dialogue);
  // Brings the clocks on a terminal up to date, without disturbing what is being typed.
  absl::Status ShowClocks(const TimedGame& game);

 private:
  bool color_;
  bool redraws_;
  Screen shown_;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_DISPLAY_H_
