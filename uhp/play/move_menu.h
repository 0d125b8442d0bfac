// Choosing a move without notation: the numbered choices that naming a piece brings up.

#ifndef WAGGLE_UHP_PLAY_MOVE_MENU_H_
#define WAGGLE_UHP_PLAY_MOVE_MENU_H_

#include <string>
#include <variant>
#include <vector>

#include "engine/hex.h"
#include "engine/move.h"
#include "engine/piece.h"
#include "engine/position.h"
#include "uhp/text/board_text.h"

namespace waggle {

struct Selection {
  Piece piece = Piece::kNone;
  Piece carrier = Piece::kNone;  // If there is one, only the moves in which it carries `piece`.
};

struct Choice {
  // A move to play, or a piece whose own menu comes next.
  std::variant<Move, Selection> action;
  // The piece that it is aimed at, and which takes its number on the board unless it is in hand.
  Piece target = Piece::kNone;
  std::string description;  // Empty for a move to an empty cell, which the board explains.
};

struct Menu {
  Selection selection;
  std::string question;         // Such as "Where do you place wA2?"
  std::vector<Choice> choices;  // Numbered from 1.
};

// The legal moves of one's own piece, or those that can be done to an enemy piece.
Menu MenuOf(const Position& position, Selection selection);

// A choice among those of `pieces` that have a move, or the menu of the only one that has.
Menu MenuOf(const Position& position, PieceSet pieces);

// Offers just `move`, which is not a pass.
Menu MenuOf(const Position& position, Move move);

// A cell that several choices share shows the first number.
std::vector<CellLabel> LabelsOf(const Position& position, const Menu& menu);

// Phrases such as "3: push bQ", for the choices that the board alone does not explain.
std::vector<std::string> DescribeChoices(const Position& position, const Menu& menu);

// Such as "Black moves the Ant (bA1 -wQ)."
std::string DescribeMove(const Position& position, Move move);

}  // namespace waggle

#endif  // WAGGLE_UHP_PLAY_MOVE_MENU_H_
