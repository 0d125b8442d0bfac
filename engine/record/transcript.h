// A game as a file writes it, before any move is checked against the rules.

#ifndef WAGGLE_ENGINE_RECORD_TRANSCRIPT_H_
#define WAGGLE_ENGINE_RECORD_TRANSCRIPT_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/game.h"
#include "engine/game_type.h"
#include "engine/record/record.h"

namespace waggle {

struct WrittenMove {
  std::string text;
  int64_t line = 0;
};

struct Damage {
  int64_t line = 0;
  std::string cause;
};

struct Transcript {
  // As in GameRecord.
  Tags tags;
  Comments comments;
  std::optional<GameState> result;

  GameType type;
  std::vector<WrittenMove> moves;
  // The first fault in the game's text.
  std::optional<Damage> damage;

  // Its place in the file, from 1.
  int64_t number = 0;
  // Whether a PGN game ends with its result and a line end, which one that was cut short does not.
  bool is_complete = false;
  // The number of bytes in the file up to the end of the game and of any blank lines after it.
  int64_t end_offset = 0;
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_TRANSCRIPT_H_
