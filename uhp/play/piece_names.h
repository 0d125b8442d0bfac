// Reading the names that people give to pieces.

#ifndef WAGGLE_UHP_PLAY_PIECE_NAMES_H_
#define WAGGLE_UHP_PLAY_PIECE_NAMES_H_

#include "absl/strings/string_view.h"
#include "engine/piece.h"

namespace waggle {

// The pieces that `text` may mean, if any: "ant" and "a" are all the Ants of `own`, "ant 2" and
// "a2" are one of them, and "bA2" or "black ant" may be the other player's.
PieceSet PiecesNamed(absl::string_view text, Color own);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_PIECE_NAMES_H_
