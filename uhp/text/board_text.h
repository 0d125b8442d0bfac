// The board and the hands as text.

#ifndef WAGGLE_UHP_TEXT_BOARD_TEXT_H_
#define WAGGLE_UHP_TEXT_BOARD_TEXT_H_

#include <limits>
#include <string>
#include <vector>

#include "engine/game.h"
#include "engine/hex.h"
#include "engine/piece.h"
#include "engine/position.h"

namespace waggle {

struct CellLabel {
  Cell cell;
  std::string text;  // At most three characters.
};

// What to show beyond the position itself.
struct BoardMarks {
  PieceSet moved;             // In the last turn.
  std::vector<Cell> vacated;  // In the last turn.
  Piece selected = Piece::kNone;
  std::vector<CellLabel> labels;  // At most one for a cell, in or next to the hive.
};

// A board too large for its room is drawn without outlines, and then with narrower cells.
struct BoardStyle {
  bool color = false;
  int max_columns = std::numeric_limits<int>::max();
  int max_lines = std::numeric_limits<int>::max();
};

BoardMarks LastMoveMarks(const Game& game);

// The hive, in whole lines.
std::string FormatBoard(const Position& position, const BoardMarks& marks, const BoardStyle& style);

// A phrase for each mark on the board, such as "^ wB1 on bQ" or "# guarded: bA1 bQ".
std::vector<std::string> BoardLegend(const Position& position, const BoardMarks& marks);

// A letter for each piece, such as "Q SS B GGG A".
std::string FormatHand(const Position& position, Color color);

// The board, its legend and both hands, in whole lines of plain text.
std::string FormatPosition(const Position& position, const BoardMarks& marks);
// The same, with the last move marked.
inline std::string FormatPosition(const Game& game) {
  return FormatPosition(game.position(), LastMoveMarks(game));
}

}  // namespace waggle

#endif  // WAGGLE_UHP_TEXT_BOARD_TEXT_H_
