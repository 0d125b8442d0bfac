#include "uhp/play/move_menu.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "engine/board_facts.h"
#include "engine/illegal_move.h"
#include "engine/movegen.h"
#include "engine/notation.h"

namespace waggle {
namespace {

// What the move's piece does.
Choice ChoiceOf(const Position& position, Move move) {
  const Piece target = position.TopAt(move.cell());
  if (target == Piece::kNone) return {.action = move};
  const absl::string_view verb = move.verb() == Verb::kSwap ? "swap with"
                                 : move.has_target()        ? VerbName(move.verb())
                                                            : "climb onto";
  return {move, target, absl::StrCat(verb, " ", FormatPiece(target))};
}

// What is done to the move's target.
Choice ChoiceOfActor(Move move) {
  return {move, move.piece(),
          absl::StrCat(VerbName(move.verb()), " it with ", FormatPiece(move.piece()))};
}

std::string QuestionOf(const Position& position, Selection selection) {
  const std::string name = FormatPiece(selection.piece);
  if (selection.carrier != Piece::kNone) {
    return absl::StrCat("Where does ", FormatPiece(selection.carrier), " carry ", name, "?");
  }
  if (position.in_hand().Has(selection.piece))
    return absl::StrCat("Where do you place ", name, "?");
  return absl::StrCat("What do you do with ", name, "?");
}

std::optional<Cell> CellOf(const Position& position, const Choice& choice) {
  if (choice.target == Piece::kNone) return std::get<Move>(choice.action).cell();
  if (position.in_hand().Has(choice.target)) return std::nullopt;
  return position.CellOf(choice.target);
}

// Reading order, but with pieces first, since they have little room for a number.
void SortChoices(const Position& position, std::vector<Choice>& choices) {
  std::ranges::sort(choices, {}, [&position](const Choice& choice) {
    const Cell cell = CellOf(position, choice).value_or(kFirstCell);
    return std::tuple(choice.target == Piece::kNone, cell.y(), cell.x(),
                      absl::string_view(choice.description));
  });
}

}  // namespace

Menu MenuOf(const Position& position, Selection selection) {
  const auto [piece, carrier] = selection;
  const bool is_enemy = ColorOf(piece) != position.side_to_move();
  Menu menu = {.selection = selection, .question = QuestionOf(position, selection)};
  PieceSet loads;
  for (const Move move : LegalMoves(position)) {
    if (carrier != Piece::kNone && !IsCarry(position, move, carrier)) continue;
    if (move.piece() == piece) {
      menu.choices.push_back(ChoiceOf(position, move));
    } else if (is_enemy && move.has_target() && position.TopAt(move.cell()) == piece) {
      menu.choices.push_back(ChoiceOfActor(move));
    } else if (carrier == Piece::kNone && IsCarry(position, move, piece)) {
      loads.Add(move.piece());
    }
  }
  for (const Piece load : loads) {
    menu.choices.push_back({Selection{load, piece}, load, "carry " + FormatPiece(load)});
  }
  SortChoices(position, menu.choices);
  return menu;
}

Menu MenuOf(const Position& position, PieceSet pieces) {
  Menu menu = {.question = "Which one?"};
  for (const Piece piece : pieces) {
    if (MenuOf(position, Selection{piece}).choices.empty()) continue;
    const absl::string_view place = position.in_hand().Has(piece) ? " from your hand" : "";
    menu.choices.push_back({Selection{piece}, piece, absl::StrCat(FormatPiece(piece), place)});
  }
  if (menu.choices.size() == 1) return MenuOf(position, Selection{menu.choices.front().target});
  return menu;
}

Menu MenuOf(const Position& position, Move move) {
  return {
      .selection = {move.piece()}, .question = "Play it?", .choices = {ChoiceOf(position, move)}};
}

std::vector<CellLabel> LabelsOf(const Position& position, const Menu& menu) {
  std::vector<CellLabel> labels;
  int number = 0;
  for (const Choice& choice : menu.choices) {
    ++number;
    const std::optional<Cell> cell = CellOf(position, choice);
    if (cell && std::ranges::count(labels, *cell, &CellLabel::cell) == 0) {
      labels.push_back({*cell, absl::StrCat(number)});
    }
  }
  return labels;
}

std::vector<std::string> DescribeChoices(const Position& position, const Menu& menu) {
  const std::vector<CellLabel> labels = LabelsOf(position, menu);
  std::vector<std::string> phrases;
  bool has_swaps = false;
  for (size_t index = 0; index < menu.choices.size(); ++index) {
    const Choice& choice = menu.choices[index];
    const std::string number = absl::StrCat(index + 1);
    const Move* move = std::get_if<Move>(&choice.action);
    // A Swapper has up to 22 partners, whose list would crowd out the board.
    if (move != nullptr && move->verb() == Verb::kSwap &&
        std::ranges::count(labels, number, &CellLabel::text) > 0) {
      has_swaps = true;
    } else if (!choice.description.empty()) {
      phrases.push_back(absl::StrCat(number, ": ", choice.description));
    }
  }
  if (has_swaps) {
    phrases.push_back(
        absl::StrCat("swap with any", phrases.empty() ? "" : " other", " numbered piece"));
  }
  return phrases;
}

std::string DescribeMove(const Position& position, Move move) {
  const absl::string_view player = ColorName(position.side_to_move());
  if (move.is_pass()) return absl::StrCat(player, " has no move, and passes.");
  absl::string_view deed = move.has_target() ? " uses the " : " moves the ";
  if (move.verb() == Verb::kPlace) deed = " places the ";
  if (ColorOf(move.piece()) != position.side_to_move()) deed = " carries the enemy ";
  return absl::StrCat(player, deed, Traits(KindOf(move.piece())).name, " (",
                      FormatMove(position, move), ").");
}

}  // namespace waggle
