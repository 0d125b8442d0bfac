#include "uhp/play/repetition_warning.h"

#include <algorithm>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/game.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/position.h"

namespace waggle {

std::optional<std::string> WarnOfRepetition(const TimedGame& game, Move move) {
  const auto draws = [&game](const Position& before, Move next) {
    Position after = before;
    after.Make(next);
    return game.game().Occurrences(after.repetition_key()) + 1 >= kOccurrencesForDraw;
  };
  Position position = game.game().position();
  const std::string text = FormatMove(position, move);
  if (draws(position, move)) {
    return absl::StrCat(text, " repeats a position for the third time, which is a draw.");
  }
  position.Make(move);
  const auto reply_draws = [&](Move reply) { return draws(position, reply); };
  if (game.players().engine && std::ranges::any_of(LegalMoves(position), reply_draws)) {
    return absl::StrCat("After ", text, ", Waggle can draw by repeating a position a third time.");
  }
  return std::nullopt;
}

}  // namespace waggle
