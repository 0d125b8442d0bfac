// boardspace.net records each touch of a piece or a button. This gathers them into moves.

#ifndef WAGGLE_ENGINE_RECORD_SGF_TURNS_H_
#define WAGGLE_ENGINE_RECORD_SGF_TURNS_H_

#include <array>
#include <optional>
#include <span>
#include <string>

#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/hex.h"
#include "engine/piece.h"
#include "engine/record/transcriber.h"

namespace waggle {

class SgfTurns {
 public:
  explicit SgfTurns(Transcriber& transcriber) : transcriber_(transcriber) {}

  // Takes the value of a P0 or P1 property, such as "4 dropb bB1 M 12 /wP".
  void Act(Color player, absl::string_view action);
  void AddComment(absl::string_view text);
  // A record may end before the last "done".
  void Finish() { Commit(); }

 private:
  // What the player has done so far in a turn, and may yet take back.
  struct Choice {
    Color player;
    std::optional<WrittenMove> move;
    Piece piece = Piece::kNone;
    Cell cell = kFirstCell;
    std::optional<GameState> result;
  };

  void Pass(Color player);
  // `words` are the piece, column, row and reference.
  void Drop(Color player, Color piece_color, std::span<const absl::string_view> words);
  void Done(Color player);
  void Commit();
  std::string ReferenceTo(Cell cell) const;

  Transcriber& transcriber_;
  std::optional<Choice> choice_;
  std::string comment_;  // On the choice.
  PieceSet on_board_;
  std::array<Cell, kPieceIdCount> cells_{};  // On the file's own grid.
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_RECORD_SGF_TURNS_H_
