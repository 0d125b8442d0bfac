#include "engine/illegal_move.h"

#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/board_facts.h"
#include "engine/notation.h"

namespace waggle {
namespace {

// The rule that is broken, if one is.
using Fault = std::optional<std::string>;

// Joins words, pieces and kinds into a sentence.
absl::string_view Word(absl::string_view word) { return word; }
absl::string_view Word(Kind kind) { return Traits(kind).name; }
absl::string_view Word(Color color) { return ColorName(color); }
absl::string_view Word(Verb verb) { return VerbName(verb); }
std::string Word(Piece piece) { return FormatPiece(piece); }
template <typename... Parts>
std::string Say(const Parts&... parts) {
  return absl::StrCat(Word(parts)...);
}

std::string NotYourPiece(const Position& position, Piece piece) {
  return Say("it is ", position.side_to_move(), "'s turn, and ", piece, " belongs to ",
             ColorOf(piece));
}

std::string WouldSplitHive(Piece piece) { return Say("moving ", piece, " would split the hive"); }

// What stops a piece from being placed anywhere.
Fault FindPlacementBan(const Position& position, Piece piece) {
  const Color color = position.side_to_move();
  if (ColorOf(piece) != color) return NotYourPiece(position, piece);
  if (!position.in_hand().Has(piece)) return Say(piece, " is already on the board");
  if (piece == QueenOf(color)) {
    if (position.ply() < kColorCount && !position.type().queen_first) {
      return "the Queen may not be a player's first piece, unless the game type has +QueenFirst";
    }
  } else if (position.ply() >= kQueenDeadlinePly && position.in_hand().Has(QueenOf(color))) {
    return Say(QueenOf(color), " must be placed by the fourth turn, before any other piece");
  }
  const Piece next = (position.in_hand() & PiecesOf(color) & PiecesOf(KindOf(piece))).First();
  if (piece != next) return Say(next, " must be placed before ", piece);
  return std::nullopt;
}

std::string ExplainPlacement(const Position& position, Piece piece, Cell cell) {
  const Color color = position.side_to_move();
  if (position.IsOccupied(cell)) return Say(piece, " must be placed on an empty cell");
  const PieceSet enemies = position.TopsAround(cell) & PiecesOf(Opponent(color));
  if (enemies.empty()) return Say(piece, " must be placed next to a piece of its own colour");
  return Say(piece, " may not be placed next to an enemy piece, and would touch ", enemies.First());
}

// What stops a top piece of the side to move from acting at all.
Fault FindRestraint(const Position& position, Piece piece) {
  const Color color = ColorOf(piece);
  if (position.stunned() == piece) {
    return Say(piece, " is stunned, because the opponent has just carried it");
  }
  if (position.Guarded(color).Has(piece)) {
    return Say(piece, " is guarded by ", MakePiece(Opponent(color), Kind::kGuard));
  }
  if (position.resting().Has(piece)) return Say(piece, " is resting, because it moved last turn");
  return std::nullopt;
}

// What stops a piece from being carried, pulled or pushed, or swapped with.
Fault FindStack(const Position& position, Piece top) {
  if (position.single().Has(top)) return std::nullopt;
  return Say(top, " is stacked on ", position.Below(top),
             ", and abilities move only single pieces");
}

absl::string_view TravelRule(Travel travel) {
  switch (travel) {
    case Travel::kOneSlide:
      return "slides exactly one cell";
    case Travel::kThreeSlides:
      return "slides exactly three cells along the hive, without turning back or squeezing "
             "through a gap";
    case Travel::kAnySlides:
      return "slides along the hive, and cannot squeeze through a gap";
    case Travel::kSlideOrClimb:
      return "slides or climbs exactly one cell";
    case Travel::kThreeClimbs:
      return "takes two steps on top of the hive and one down, never between two higher stacks";
    case Travel::kLineJump:
      return "jumps in a straight line over one or more pieces, to the first empty cell";
    case Travel::kDiagonalJump:
      return "jumps one step and then one more, turned by 60 degrees";
    case Travel::kKnightJump:
      return "jumps two steps straight and then one more, turned by 60 degrees";
    case Travel::kShortJump:
      return "jumps to a cell one or two steps away";
    case Travel::kCopy:
      break;
  }
  return "moves as the pieces that it copies";
}

// A step to an adjacent cell, by a piece that may take such steps.
std::string ExplainStep(const Position& position, Piece piece, Cell to) {
  if (position.raised().Has(piece) || position.IsOccupied(to)) {
    return Say(piece, " cannot climb between two higher stacks");
  }
  if (PassesGate(position, position.CellOf(piece), to)) {
    return Say(piece, " cannot squeeze through the gap between two pieces");
  }
  return Say(piece, " would lose contact with the hive while sliding");
}

// What stops a top piece of the side to move from travelling anywhere.
Fault FindTravelBan(const Position& position, Piece piece) {
  if (Fault fault = FindRestraint(position, piece)) return fault;
  if (!IsLiftable(position, piece)) return WouldSplitHive(piece);
  if (!ActsAs(position, piece).empty()) return std::nullopt;
  const bool lacks_echo = KindOf(piece) == Kind::kEcho && position.echoed_kinds().empty();
  return Say(piece, " has nothing to copy: ",
             lacks_echo ? "no piece moved in the previous turn" : "it touches only other copiers");
}

std::string ExplainTravel(const Position& position, Piece piece, Cell to) {
  if (const Fault fault = FindTravelBan(position, piece)) return *fault;
  const KindSet kinds = ActsAs(position, piece);
  if (position.IsOccupied(to)) {
    if (!kinds.Has(Kind::kBeetle)) return Say(piece, " cannot end its move on top of the hive");
  } else if ((position.TopsAround(to) - (PieceSet{piece} & position.single())).empty()) {
    return Say(piece, " would end apart from the hive");
  }
  const KindSet steppers =
      KindsWith(&KindTraits::travel, Travel::kOneSlide) | KindSet{Kind::kBeetle};
  if (Distance(position.CellOf(piece), to) == 1 && kinds.Meets(steppers)) {
    return ExplainStep(position, piece, to);
  }
  std::string rules;
  for (const Kind kind : kinds) {
    rules += Say(rules.empty() ? "the " : "; the ", kind, " ", TravelRule(Traits(kind).travel));
  }
  return Say(
      piece,
      kinds.Has(KindOf(piece)) ? " cannot get there: " : " cannot get there as a copy: ", rules);
}

// A piece of the side to move that has the Pillbug's ability and touches both cells, or none.
Piece FindCarrier(const Position& position, Cell from, Cell to) {
  const PieceSet own = PiecesOf(position.side_to_move());
  for (const Piece piece : own& position.TopsAround(from) & position.TopsAround(to)) {
    if (ActsAs(position, piece).Has(Kind::kPillbug)) return piece;
  }
  return Piece::kNone;
}

std::string ExplainCarry(const Position& position, Piece carrier, Piece piece, Cell to) {
  if (const Fault fault = FindRestraint(position, carrier)) return *fault;
  if (const Fault fault = FindStack(position, piece)) return *fault;
  if (piece == position.last_mover()) return Say(piece, " moved in the previous turn");
  if (!IsLiftable(position, piece)) return WouldSplitHive(piece);
  if (position.IsOccupied(to)) return "a carried piece must end on an empty cell";
  return Say(piece, " cannot pass between two higher stacks");
}

std::string ExplainRelocation(const Position& position, Piece piece, Cell to) {
  const Cell from = position.CellOf(piece);
  if (from == to) return Say(piece, " must end on a different cell");
  const Piece carrier = FindCarrier(position, from, to);
  const bool is_own = ColorOf(piece) == position.side_to_move();
  if (carrier == Piece::kNone) {
    return is_own ? ExplainTravel(position, piece, to) : NotYourPiece(position, piece);
  }
  std::string carry = ExplainCarry(position, carrier, piece, to);
  if (!is_own) return Say(carrier, " cannot carry ", piece, ": ", carry);
  const std::string travel = ExplainTravel(position, piece, to);
  return travel == carry ? carry : Say(travel, "; nor can ", carrier, " carry it: ", carry);
}

std::string ExplainPull(const Position& position, Piece actor, Piece target) {
  const Cell here = position.CellOf(actor);
  const Cell there = position.CellOf(target);
  if (ColorOf(target) == ColorOf(actor)) return "only an enemy piece can be pulled";
  if (!AreInLine(here, there)) return Say(target, " is not in a straight line from ", actor);
  if (Distance(here, there) == 1) return Say(target, " is already next to ", actor);
  const Cell step = StepTowards(here, there);
  for (Cell cell = here + step; cell != there; cell = cell + step) {
    if (position.IsOccupied(cell)) return Say(position.TopAt(cell), " is in the way");
  }
  if (const Fault fault = FindStack(position, target)) return *fault;
  if (!IsLiftable(position, target)) return WouldSplitHive(target);
  return Say(target, " cannot squeeze through the gap between two pieces");
}

std::string ExplainSwap(const Position& position, Piece target) {
  return FindStack(position, target)
      .value_or("only a piece of the same colour can be swapped with");
}

std::string ExplainPush(const Position& position, Piece actor, Piece target) {
  const Cell here = position.CellOf(actor);
  const Cell step = position.CellOf(target) - here;
  if (Distance(here, here + step) != 1) return Say(target, " is not next to ", actor);
  for (Cell cell = here + step; position.IsOccupied(cell); cell = cell + step) {
    if (Distance(here, cell) > kMaxPushedPieces)
      return "at most three pieces in a line can be pushed";
    if (const Fault fault = FindStack(position, position.TopAt(cell))) return *fault;
  }
  if (!IsLiftable(position, actor)) return WouldSplitHive(actor);
  return "neither the pusher nor a pushed piece can squeeze through the gap between two pieces";
}

std::string ExplainAbility(const Position& position, Verb verb, Piece actor, Piece target) {
  if (ColorOf(actor) != position.side_to_move()) return NotYourPiece(position, actor);
  const Kind owner = verb == Verb::kPull   ? Kind::kMagnet
                     : verb == Verb::kSwap ? Kind::kSwapper
                                           : Kind::kPusher;
  if (!ActsAs(position, actor).Has(owner)) {
    return Say(actor, " cannot ", verb, ": only a ", owner,
               " can, or a piece on the ground that is copying one");
  }
  if (const Fault fault = FindRestraint(position, actor)) return *fault;
  if (target == actor) return Say(actor, " cannot ", verb, " itself");
  if (verb == Verb::kPull) return ExplainPull(position, actor, target);
  if (verb == Verb::kSwap) return ExplainSwap(position, target);
  return ExplainPush(position, actor, target);
}

// What stops a piece from being placed, or from moving or acting, wherever the move would lead.
Fault FindBan(const Position& position, Piece piece, bool is_placement) {
  const Color color = position.side_to_move();
  if (!position.type().kinds.Has(KindOf(piece))) {
    return Say("there is no ", KindOf(piece), " in a ", FormatGameType(position.type()), " game");
  }
  if (is_placement) return FindPlacementBan(position, piece);
  if (!position.on_board().Has(piece)) return Say(piece, " is not on the board");
  if (position.in_hand().Has(QueenOf(color))) {
    return ColorOf(piece) == color ? Say("no piece may move before ", QueenOf(color), " is placed")
                                   : NotYourPiece(position, piece);
  }
  if (!position.covered().Has(piece)) return std::nullopt;
  return Say(piece, " is covered by ", position.TopAt(position.CellOf(piece)));
}

}  // namespace

std::string ExplainIllegalMove(const Position& position, Move move) {
  const Color color = position.side_to_move();
  const Piece piece = move.piece();
  if (position.IsOver()) return "the game is over: a queen is surrounded";
  if (move.is_pass()) return Say(color, " may not pass while there is a legal move");
  if (const Fault fault = FindBan(position, piece, move.verb() == Verb::kPlace)) return *fault;
  if (move.verb() == Verb::kPlace) return ExplainPlacement(position, piece, move.cell());
  if (move.verb() == Verb::kMove) return ExplainRelocation(position, piece, move.cell());
  return ExplainAbility(position, move.verb(), piece, position.TopAt(move.cell()));
}

std::string ExplainStuckPiece(const Position& position, Piece piece) {
  const bool is_in_hand = !position.on_board().Has(piece);
  if (const Fault fault = FindBan(position, piece, is_in_hand)) return *fault;
  if (is_in_hand) return Say(piece, " has no empty cell that touches only its own colour");
  if (ColorOf(piece) != position.side_to_move()) return NotYourPiece(position, piece);
  return FindTravelBan(position, piece).value_or(Say(piece, " has no cell that it can reach"));
}

}  // namespace waggle
