// Which pieces a game is played with, and whether the queen may open.

#ifndef WAGGLE_ENGINE_GAME_TYPE_H_
#define WAGGLE_ENGINE_GAME_TYPE_H_

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/piece.h"

namespace waggle {

struct GameType {
  KindSet kinds = kBaseKinds;  // Always includes kBaseKinds.
  bool queen_first = false;

  bool operator==(const GameType&) const = default;
};

// The kind with that letter, in either case.
std::optional<Kind> KindWithLetter(char letter);

// Reads `Base[+letters][+QueenFirst]`, in any letter case and with the letters in any order.
absl::StatusOr<GameType> ParseGameType(absl::string_view text);

std::string FormatGameType(GameType type);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_GAME_TYPE_H_
