// Lays out what the player sees.

#ifndef WAGGLE_UHP_PLAY_SCREEN_H_
#define WAGGLE_UHP_PLAY_SCREEN_H_

#include <string>
#include <vector>

#include "uhp/play/move_menu.h"
#include "uhp/play/timed_game.h"
#include "uhp/text/board_text.h"

namespace waggle {

// What is on the screen besides the game.
struct Dialogue {
  std::string page;  // Shown in place of the board.
  Menu menu;
  std::vector<std::string> messages;
  std::string instruction;  // What to type next.
  bool prompts = true;
};

// From top to bottom. All but the prompt are whole lines.
struct Screen {
  std::string players;
  std::string board;
  std::string messages;
  std::string prompt;
};

// A line for each player, with their clock and hand.
std::string FormatPlayers(const TimedGame& game);

// `room` is the whole terminal.
Screen LayOut(const TimedGame& game, const Dialogue& dialogue, const BoardStyle& room);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_SCREEN_H_
