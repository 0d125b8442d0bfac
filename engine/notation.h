// Reading and writing pieces and moves in the notation of the Universal Hive Protocol.

#ifndef WAGGLE_ENGINE_NOTATION_H_
#define WAGGLE_ENGINE_NOTATION_H_

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/move.h"
#include "engine/piece.h"
#include "engine/position.h"

namespace waggle {

// Its colour's and its kind's, which a number may follow.
inline constexpr size_t kLettersInPieceName = 2;

// Such as "wA1" or "bQ".
std::string FormatPiece(Piece piece);
absl::StatusOr<Piece> ParsePiece(absl::string_view text);

// The cell on that side of `reference`, such as "-bQ".
std::string FormatSide(Piece reference, Direction side);

// "pass", "place", "move", "pull", "swap" or "push".
absl::string_view VerbName(Verb verb);

// The strictest spelling of a move that is about to be played in `position`.
std::string FormatMove(const Position& position, Move move);

// The spellings of `moves`, all of them moves in `position`, with semicolons between them.
std::string FormatChoices(const Position& position, std::span<const Move> moves);

// The spellings of `moves`, played one after another from `start`.
std::vector<std::string> FormatLine(const Position& start, std::span<const Move> moves);

// Whether `text` has the form of a move, legal or not.
bool IsWrittenLikeMove(absl::string_view text);
// Whether it is a pass, or starts with what is meant for a piece, such as "wA4".
bool StartsLikeMove(absl::string_view text);
// The piece that it names first, if it has the form of a move and is no pass.
std::optional<Piece> PieceNamedIn(absl::string_view text);

// Reads any spelling of a legal move. The error says why the text is not a move, or which rule the
// move breaks.
absl::StatusOr<Move> ParseMove(const Position& position, absl::string_view text);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_NOTATION_H_
