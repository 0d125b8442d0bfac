#include "engine/notation.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/illegal_move.h"
#include "engine/movegen.h"
#include "engine/quote.h"
#include "engine/status_macros.h"

namespace waggle {
namespace {

constexpr std::array<char, kColorCount> kColorLetters = {'w', 'b'};

// By the direction from the reference to the destination. The mark stands on that side of the
// reference: before it for the three western directions.
constexpr std::array<char, kDirectionCount> kMarks = {'-', '\\', '/', '-', '\\', '/'};
constexpr std::array kWesternDirections = {Direction::kSouthWest, Direction::kWest,
                                           Direction::kNorthWest};
constexpr std::array kEasternDirections = {Direction::kNorthEast, Direction::kEast,
                                           Direction::kSouthEast};

// Moves are written a letter at a time, which is faster than joining strings.

void AppendPiece(std::string& text, Piece piece) {
  const KindTraits& traits = Traits(KindOf(piece));
  text += kColorLetters[Index(ColorOf(piece))];
  text += traits.letter;
  if (traits.count > 1) text += static_cast<char>('0' + NumberOf(piece));
}

void AppendSide(std::string& text, Piece reference, Direction side) {
  const bool is_western = std::ranges::count(kWesternDirections, side) > 0;
  if (is_western) text += kMarks[Index(side)];
  AppendPiece(text, reference);
  if (!is_western) text += kMarks[Index(side)];
}

void AppendDestination(std::string& text, const Position& position, Move move) {
  if (position.IsOccupied(move.cell())) return AppendPiece(text, position.TopAt(move.cell()));
  for (const Direction side : kDirections) {
    const Piece reference = position.TopAt(move.cell() - Step(side));
    if (reference != Piece::kNone && reference != move.piece()) {
      return AppendSide(text, reference, side);
    }
  }
  // A piece climbs down to a cell that touches only the stack it leaves.
  const Cell step = move.cell() - position.CellOf(move.piece());
  const auto side = std::find(kSteps.begin(), kSteps.end(), step) - kSteps.begin();
  AppendSide(text, position.Below(move.piece()), static_cast<Direction>(side));
}

void AppendMove(std::string& text, const Position& position, Move move) {
  if (move.is_pass()) return absl::StrAppend(&text, VerbName(Verb::kPass));
  AppendPiece(text, move.piece());
  if (move.has_target()) absl::StrAppend(&text, " ", VerbName(move.verb()));
  if (position.on_board().empty()) return;
  text += ' ';
  AppendDestination(text, position, move);
}

// A move as it is written, before it is looked up on a board.
struct SpeltMove {
  Verb verb = Verb::kMove;  // kMove stands for kPlace too.
  Piece piece = Piece::kNone;
  Piece reference = Piece::kNone;
  Cell offset = Cell(0, 0);  // From the reference.
};

// These three take something from the front of `text`, with the spaces that follow it.

absl::string_view TakeWord(absl::string_view& text) {
  size_t length = 0;
  while (length < text.size() && absl::ascii_isalnum(text[length])) ++length;
  const absl::string_view word = text.substr(0, length);
  text = absl::StripLeadingAsciiWhitespace(text.substr(length));
  return word;
}

std::optional<Cell> TakeMark(absl::string_view& text, std::span<const Direction> sides) {
  for (const Direction side : sides) {
    if (!text.empty() && text.front() == kMarks[Index(side)]) {
      text = absl::StripLeadingAsciiWhitespace(text.substr(1));
      return Step(side);
    }
  }
  return std::nullopt;
}

Verb TakeVerb(absl::string_view& text) {
  absl::string_view rest = text;
  const absl::string_view word = TakeWord(rest);
  for (const Verb verb : {Verb::kPull, Verb::kSwap, Verb::kPush}) {
    if (absl::EqualsIgnoreCase(word, VerbName(verb))) {
      text = rest;
      return verb;
    }
  }
  return Verb::kMove;
}

absl::Status NotAMove(absl::string_view text) {
  return absl::InvalidArgumentError(absl::StrCat(
      Quote(text), " is not a move: write it like wA1 -bQ, wB1 bQ, wW swap wQ or pass"));
}

absl::StatusOr<SpeltMove> ReadMove(absl::string_view text) {
  absl::string_view rest = absl::StripAsciiWhitespace(text);
  if (absl::EqualsIgnoreCase(rest, VerbName(Verb::kPass))) return SpeltMove{.verb = Verb::kPass};
  const absl::string_view piece_name = TakeWord(rest);
  if (piece_name.empty()) return NotAMove(text);
  WAGGLE_ASSIGN_OR_RETURN(const Piece piece, ParsePiece(piece_name));
  if (rest.empty()) return SpeltMove{.piece = piece};

  const Verb verb = TakeVerb(rest);
  std::optional<Cell> offset = TakeMark(rest, kWesternDirections);
  const absl::string_view reference_name = TakeWord(rest);
  if (!offset) offset = TakeMark(rest, kEasternDirections);
  if (reference_name.empty() || !rest.empty() || (offset && verb != Verb::kMove)) {
    return NotAMove(text);
  }
  WAGGLE_ASSIGN_OR_RETURN(const Piece reference, ParsePiece(reference_name));
  return SpeltMove{verb, piece, reference, offset.value_or(Cell(0, 0))};
}

absl::StatusOr<Move> LocateMove(const Position& position, const SpeltMove& written) {
  if (written.verb == Verb::kPass) return Move::Pass();
  if (written.reference == Piece::kNone) {
    if (position.on_board().empty()) return Move(Verb::kPlace, written.piece, kFirstCell);
    return absl::InvalidArgumentError(absl::StrCat(
        FormatPiece(written.piece), " needs a position: only the first move is a bare piece"));
  }
  if (!position.on_board().Has(written.reference)) {
    return absl::InvalidArgumentError(
        absl::StrCat(FormatPiece(written.reference), " is not on the board"));
  }
  const bool is_placement = written.verb == Verb::kMove && !position.on_board().Has(written.piece);
  return Move(is_placement ? Verb::kPlace : written.verb, written.piece,
              position.CellOf(written.reference) + written.offset);
}

}  // namespace

std::string FormatPiece(Piece piece) {
  std::string name;
  AppendPiece(name, piece);
  return name;
}

absl::StatusOr<Piece> ParsePiece(absl::string_view text) {
  const auto not_a_piece = [text](const auto&... cause) {
    return absl::InvalidArgumentError(absl::StrCat(Quote(text), " is not a piece: ", cause...));
  };
  const absl::string_view name = absl::StripAsciiWhitespace(text);
  const std::optional<Kind> kind =
      name.size() < kLettersInPieceName ? std::nullopt : KindWithLetter(name[1]);
  for (const Color color : kColors) {
    if (!kind || absl::ascii_tolower(name[0]) != kColorLetters[Index(color)]) continue;
    const KindTraits& traits = Traits(*kind);
    const absl::string_view digits = name.substr(kLettersInPieceName);
    if (digits.empty() && traits.count == 1) return MakePiece(color, *kind);
    const int number = digits.size() == 1 ? digits[0] - '0' : 0;
    if (1 <= number && number <= traits.count) return MakePiece(color, *kind, number);
    if (traits.count == 1) return not_a_piece("each player has one ", traits.name);
    return not_a_piece(traits.name, "s are numbered from 1 to ", traits.count);
  }
  return not_a_piece("write w or b and then its letter, such as wQ or bA1");
}

std::string FormatSide(Piece reference, Direction side) {
  std::string text;
  AppendSide(text, reference, side);
  return text;
}

absl::string_view VerbName(Verb verb) {
  constexpr std::array<absl::string_view, 6> kNames = {"pass", "place", "move",
                                                       "pull", "swap",  "push"};
  return kNames[static_cast<size_t>(verb)];
}

std::string FormatMove(const Position& position, Move move) {
  std::string text;
  AppendMove(text, position, move);
  return text;
}

std::string FormatChoices(const Position& position, std::span<const Move> moves) {
  std::string text;
  text.reserve(moves.size() * sizeof("wA1 -bA1"));
  for (const Move move : moves) {
    if (!text.empty()) text += ';';
    AppendMove(text, position, move);
  }
  return text;
}

std::vector<std::string> FormatLine(const Position& start, std::span<const Move> moves) {
  Position position = start;
  std::vector<std::string> line;
  line.reserve(moves.size());
  for (const Move move : moves) {
    line.push_back(FormatMove(position, move));
    position.Make(move);
  }
  return line;
}

bool IsWrittenLikeMove(absl::string_view text) { return ReadMove(text).ok(); }

bool StartsLikeMove(absl::string_view text) {
  text = absl::StripLeadingAsciiWhitespace(text);
  const absl::string_view letters =
      text.substr(0, std::ranges::find_if_not(text, absl::ascii_isalpha) - text.begin());
  return absl::EqualsIgnoreCase(letters, VerbName(Verb::kPass)) ||
         (letters.size() == kLettersInPieceName &&
          std::ranges::count(kColorLetters, absl::ascii_tolower(letters.front())) > 0);
}

std::optional<Piece> PieceNamedIn(absl::string_view text) {
  const absl::StatusOr<SpeltMove> move = ReadMove(text);
  if (!move.ok() || move->verb == Verb::kPass) return std::nullopt;
  return move->piece;
}

absl::StatusOr<Move> ParseMove(const Position& position, absl::string_view text) {
  WAGGLE_ASSIGN_OR_RETURN(const SpeltMove written, ReadMove(text));
  WAGGLE_ASSIGN_OR_RETURN(const Move move, LocateMove(position, written));
  if (IsLegal(position, move)) return move;
  return absl::InvalidArgumentError(ExplainIllegalMove(position, move));
}

}  // namespace waggle
