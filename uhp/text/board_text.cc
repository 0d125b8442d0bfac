#include "uhp/text/board_text.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/hex.h"
#include "engine/notation.h"
#include "engine/piece.h"
#include "engine/position.h"
#include "uhp/text/text_canvas.h"

namespace waggle {
namespace {

// Columns from one cell to the next. A wide cell has room for a mark on each side of a name.
constexpr int kWidePitch = 6;
constexpr int kNarrowPitch = 4;
constexpr size_t kNameWidth = 3;

constexpr char kStackMark = '^';
constexpr char kMovedMark = '*';
constexpr absl::string_view kVacatedMark = "( )";

struct Condition {
  char mark;
  absl::string_view name;
  PieceSet pieces;
};

// The reasons why a piece may not act.
std::array<Condition, 3> Conditions(const Position& position) {
  const PieceSet board = position.on_board();
  return {{{'!', "stunned", PieceSet{position.stunned()} & board},
           {'#', "guarded", position.Guarded(Color::kWhite) | position.Guarded(Color::kBlack)},
           {'~', "resting", position.resting()}}};
}

// The most important first, since a cell may not have room for them all.
std::string MarksOn(Piece piece, const Position& position, const BoardMarks& marks) {
  std::string text;
  for (const Condition& condition : Conditions(position)) {
    if (condition.pieces.Has(piece)) text += condition.mark;
  }
  if (position.raised().Has(piece)) text += kStackMark;
  if (marks.moved.Has(piece)) text += kMovedMark;
  return text;
}

Ink InkOf(Piece piece, const BoardMarks& marks) {
  if (piece == marks.selected) return Ink::kSelected;
  const bool queen = KindOf(piece) == Kind::kQueen;
  if (ColorOf(piece) == Color::kWhite) return queen ? Ink::kWhiteQueen : Ink::kWhitePiece;
  return queen ? Ink::kBlackQueen : Ink::kBlackPiece;
}

// Each row is shifted by half a cell, so columns are counted in halves.
int HalfColumn(Cell cell) { return 2 * cell.x() + cell.y(); }

// A rectangle of rows and half columns.
struct Extent {
  int top;
  int bottom;
  int left;
  int right;
};

// Every cell next to a piece. Drawing them all means that nothing shifts when labels appear.
std::vector<Cell> CellsAround(const Position& position) {
  std::vector<Cell> cells;
  for (const Piece piece : position.on_top()) {
    for (const Cell step : kSteps) cells.push_back(position.CellOf(piece) + step);
  }
  if (cells.empty()) cells.push_back(kFirstCell);
  return cells;
}

Extent ExtentOf(const std::vector<Cell>& cells) {
  const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::y);
  const auto [left, right] = std::ranges::minmax(cells, {}, HalfColumn);
  return {top.y(), bottom.y(), HalfColumn(left), HalfColumn(right)};
}

// Draws each row of cells on an odd line of the canvas, and outlines on the even lines.
class BoardPainter {
 public:
  BoardPainter(const Position& position, const BoardMarks& marks, const BoardStyle& style)
      : position_(position),
        marks_(marks),
        cells_(CellsAround(position)),
        extent_(ExtentOf(cells_)) {
    const int wide_columns = (extent_.right - extent_.left + 2) * kWidePitch / 2 - 1;
    const int outlined_lines = 2 * (extent_.bottom - extent_.top) + 1;
    wide_ = wide_columns <= style.max_columns;
    outlined_ = wide_ && outlined_lines <= style.max_lines;
  }

  TextCanvas Paint() && {
    for (const Cell cell : cells_) WriteName(cell, " .", Ink::kFaint);
    for (const Cell cell : marks_.vacated) WriteName(cell, kVacatedMark, Ink::kPlain);
    for (const Piece piece : position_.on_top()) PaintPiece(piece);
    for (const CellLabel& label : marks_.labels) PaintLabel(label);
    return canvas_;
  }

 private:
  int LineOf(Cell cell) const { return 2 * (cell.y() - extent_.top) + 1; }
  // That of the cell's left border.
  int ColumnOf(Cell cell) const {
    return (HalfColumn(cell) - extent_.left) * (wide_ ? kWidePitch : kNarrowPitch) / 2;
  }
  int NameColumnOf(Cell cell) const { return ColumnOf(cell) + (wide_ ? 2 : 0); }
  void WriteName(Cell cell, absl::string_view text, Ink ink) {
    canvas_.Write(LineOf(cell), NameColumnOf(cell), text, ink);
  }

  void PaintOutline(Cell cell) {
    canvas_.Write(LineOf(cell) - 1, ColumnOf(cell) + 1, ".-'-.", Ink::kFaint);
    canvas_.Write(LineOf(cell), ColumnOf(cell), "|     |", Ink::kFaint);
    canvas_.Write(LineOf(cell) + 1, ColumnOf(cell), "'-._.-'", Ink::kFaint);
  }

  void PaintPiece(Piece piece) {
    const Cell cell = position_.CellOf(piece);
    if (outlined_) PaintOutline(cell);
    std::string marks = MarksOn(piece, position_, marks_);
    const Ink ink = InkOf(piece, marks_);
    if (wide_) {
      const size_t room_after = kNameWidth + 1 - FormatPiece(piece).size();
      marks.resize(room_after + 1, ' ');
      const std::string text = marks.back() + FormatPiece(piece) + marks.substr(0, room_after);
      canvas_.Write(LineOf(cell), ColumnOf(cell) + 1, text, ink);
    } else {
      const std::string text = absl::StrFormat("%-3s", FormatPiece(piece) + marks);
      WriteName(cell, text.substr(0, kNarrowPitch), ink);
    }
  }

  void PaintLabel(const CellLabel& label) {
    const Piece top = position_.TopAt(label.cell);
    if (top == Piece::kNone || !wide_) {
      // A narrow cell keeps only the piece's letter.
      const char letter = top == Piece::kNone ? ' ' : Traits(KindOf(top)).letter;
      WriteName(label.cell, absl::StrFormat("%2s%c", label.text, letter), Ink::kLabel);
      return;
    }
    // The label takes the place of the piece's marks.
    const int column = ColumnOf(label.cell) + 1;
    const std::string prefix = label.text.size() == 1 ? label.text + ":" : label.text;
    canvas_.Write(LineOf(label.cell), column + 2, absl::StrFormat("%-3s", FormatPiece(top)),
                  InkOf(top, marks_));
    canvas_.Write(LineOf(label.cell), column, prefix, Ink::kLabel);
  }

  const Position& position_;
  const BoardMarks& marks_;
  std::vector<Cell> cells_;
  Extent extent_;
  bool wide_;
  bool outlined_;
  TextCanvas canvas_;
};

std::string JoinPieces(PieceSet pieces) {
  std::vector<std::string> names;
  for (const Piece piece : pieces) names.push_back(FormatPiece(piece));
  return absl::StrJoin(names, " ");
}

std::string FormatStack(const Position& position, Piece top) {
  std::string text = {kStackMark, ' '};
  text += FormatPiece(top);
  for (Piece piece = position.Below(top); piece != Piece::kNone; piece = position.Below(piece)) {
    absl::StrAppend(&text, " on ", FormatPiece(piece));
  }
  return text;
}

}  // namespace

BoardMarks LastMoveMarks(const Game& game) {
  if (game.ply() == 0) return {};
  Game earlier = game;
  earlier.Undo();
  const Position& before = earlier.position();
  const Position& after = game.position();
  BoardMarks marks = {.moved = after.on_board() - before.on_board()};
  for (const Piece piece : before.on_board()) {
    const Cell from = before.CellOf(piece);
    if (from == after.CellOf(piece)) continue;
    marks.moved.Add(piece);
    if (!after.IsOccupied(from)) marks.vacated.push_back(from);
  }
  return marks;
}

std::string FormatBoard(const Position& position, const BoardMarks& marks,
                        const BoardStyle& style) {
  return BoardPainter(position, marks, style).Paint().Render(style.color);
}

std::vector<std::string> BoardLegend(const Position& position, const BoardMarks& marks) {
  std::vector<std::string> legend;
  if (!marks.moved.empty()) {
    legend.push_back(absl::StrFormat("%c last move: %s", kMovedMark, JoinPieces(marks.moved)));
    if (!marks.vacated.empty()) absl::StrAppend(&legend.back(), " from ", kVacatedMark);
  }
  for (const Piece top : position.raised() - position.covered()) {
    legend.push_back(FormatStack(position, top));
  }
  for (const auto& [mark, name, pieces] : Conditions(position)) {
    if (pieces.empty()) continue;
    legend.push_back(absl::StrFormat("%c %s: %s", mark, name, JoinPieces(pieces)));
  }
  return legend;
}

std::string FormatHand(const Position& position, Color color) {
  std::vector<std::string> groups;
  for (const Kind kind : kAllKinds) {
    const int count = (position.in_hand() & PiecesOf(color) & PiecesOf(kind)).size();
    if (count > 0) groups.emplace_back(count, Traits(kind).letter);
  }
  return groups.empty() ? "empty" : absl::StrJoin(groups, " ");
}

std::string FormatPosition(const Position& position, const BoardMarks& marks) {
  std::string text = FormatBoard(position, marks, {});
  for (const std::string& phrase : BoardLegend(position, marks)) {
    absl::StrAppend(&text, phrase, "\n");
  }
  for (const Color color : kColors) {
    absl::StrAppend(&text, ColorName(color), "'s hand: ", FormatHand(position, color), "\n");
  }
  return text;
}

}  // namespace waggle
