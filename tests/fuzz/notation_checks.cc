// The readers of moves and of GameStrings.

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "engine/game.h"
#include "engine/notation.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/support.h"

namespace waggle {
namespace {

void CheckSpelling(const Position& position, Move move) {
  const std::string text = FormatMove(position, move);
  const absl::StatusOr<Move> read = ParseMove(position, text);
  Require(read.ok() && *read == move, "a written move reads back", text);
}

void CheckPlay(Game& game, absl::string_view text) {
  const Position before = game.position();
  const std::string game_string = FormatGameString(game);
  const absl::Status status = game.Play(text);
  if (!status.ok()) {
    RequireOneLine(status.message());
    Require(game.position() == before && FormatGameString(game) == game_string,
            "a refused move changes nothing", text);
    Require(!game.Play(absl::AsciiStrToUpper(text)).ok(), "letter case is ignored", text);
    return;
  }
  const Move move = game.moves().back();
  Require(std::ranges::count(LegalMoves(before), move) == 1, "a move taken is legal", text);
  CheckSpelling(before, move);
}

}  // namespace

void CheckMoves(absl::string_view input) {
  std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(input, absl::MaxSplits('\n', 1));
  auto& [choices, lines] = parts;
  Game game(TakeGameType(choices));
  while (!choices.empty() && !game.position().IsOver()) {
    const Move move = TakeLegalMove(choices, game.position());
    CheckSpelling(game.position(), move);
    game.Play(move);
  }
  for (const absl::string_view line : absl::StrSplit(lines, '\n')) CheckPlay(game, line);
}

void CheckGameString(absl::string_view input) {
  absl::StatusOr<Game> game = ParseGameString(input);
  if (!game.ok()) {
    RequireOneLine(game.status().message());
    return;
  }
  const std::string written = FormatGameString(*game);
  const absl::StatusOr<Game> again = ParseGameString(written);
  Require(
      again.ok() && again->position() == game->position() && FormatGameString(*again) == written,
      "a written game reads back", written);
  while (game->ply() > 0) game->Undo();
  Require(game->position() == Position(game->type()), "undoing all leads to the start", written);
}

}  // namespace waggle
