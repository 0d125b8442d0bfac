#include "uhp/play/help_text.h"

#include <array>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/string_view.h"
#include "engine/piece.h"
#include "search/options.h"

namespace waggle {
namespace {

constexpr std::array<absl::string_view, kKindCount> kRules = {
    "slides one cell; you lose when all six cells around it are full",
    "slides exactly three cells along the hive, never turning back",
    "steps one cell, also onto the hive; a covered piece cannot move",
    "jumps in a straight line over pieces, to the first empty cell",
    "slides any distance along the hive",
    "copies any piece that it touches; on top of the hive, a Beetle",
    "takes two steps on top of the hive, and then one down",
    "slides one cell, or carries a neighbour to another cell beside it",
    "slides one cell, or pulls an enemy to it along a clear line",
    "slides one cell, or changes places with a piece of its colour",
    "jumps to an empty diagonal cell: one step, a turn, one more",
    "jumps to an empty cell two steps straight and one to the side",
    "slides as an Ant does, and then rests for a turn",
    "slides one cell; enemies next to it cannot move or use abilities",
    "jumps to any empty cell one or two steps away",
    "slides one cell, or pushes a line of up to three pieces one cell",
    "copies the piece that just moved; on top of the hive, a Beetle",
};

}  // namespace

std::string HelpPage() {
  return absl::StrFormat(
      R"(Surround the other Queen on all six sides to win. Each turn, place a piece or
move one. A new piece may touch only your own colour. Your Queen must be down
by your fourth turn, and nothing of yours moves until it is. No move may split
the hive, and a sliding piece cannot squeeze through a gap.

  ant, a, a2, wA2   name a piece, and its moves appear as numbers on the board
  7                 play the move with that number
  wA2 -bQ           play a move in UHP notation
  (Enter)           back to the plain board
  hint              suggest a move
  undo              take back your last move
  rules [PIECE]     how each piece moves
  level N           set Waggle's strength, from 1 (a first game) to %d
  save [FILE]       save a copy; the game is also saved after every move
  resign            give up
  quit              leave, to resume later; so does Ctrl-C

Marks: * last move  ( ) where from  ^ stack  ! stunned  # guarded  ~ resting
)",
      kMaxSkillLevel);
}

std::string RulesPage(KindSet kinds) {
  std::string page;
  for (const Kind kind : kinds) {
    absl::StrAppendFormat(&page, "%c %-11s %s\n", Traits(kind).letter, Traits(kind).name,
                          kRules[Index(kind)]);
  }
  return page;
}

std::string RuleOf(Kind kind) { return absl::StrCat(Traits(kind).name, ": ", kRules[Index(kind)]); }

}  // namespace waggle
