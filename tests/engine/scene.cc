#include "tests/engine/scene.h"

#include <optional>
#include <stdexcept>

#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/movegen.h"
#include "engine/notation.h"

namespace waggle {

Scene::Scene(absl::string_view diagram, Color to_move) {
  constexpr int kCellWidth = 8;
  std::optional<int> first_column;
  int row = 0;
  for (const absl::string_view line : absl::StrSplit(diagram, '\n', absl::SkipWhitespace())) {
    for (const absl::string_view drawing : absl::StrSplit(line, ' ', absl::SkipEmpty())) {
      const int column = static_cast<int>(drawing.data() - line.data());
      if (!first_column) first_column = column;
      const int offset = column - *first_column - row * kCellWidth / 2;
      if (offset % kCellWidth != 0) throw std::invalid_argument("misaligned: " + std::string(line));
      Fill(Cell(offset / kCellWidth, row), drawing);
    }
    ++row;
  }
  do {
    Skip();
  } while (position_.ply() < kQueenDeadlinePly || position_.side_to_move() != to_move);
}

// Position::Make puts a piece wherever it is told to.
void Scene::Fill(Cell cell, absl::string_view drawing) {
  if (absl::ConsumePrefix(&drawing, "*")) marks_.emplace(cell.x(), cell.y());
  if (drawing == ".") return;
  for (const absl::string_view piece : absl::StrSplit(drawing, '+', absl::SkipEmpty())) {
    position_.Make(Move(Verb::kPlace, ParsePiece(piece).value(), cell));
  }
}

Scene::Cells Scene::Destinations(absl::string_view piece) const {
  Cells cells;
  for (const Move move : LegalMoves(position_)) {
    if (!move.has_target() && move.piece() == ParsePiece(piece).value()) {
      cells.emplace(move.cell().x(), move.cell().y());
    }
  }
  return cells;
}

std::string Scene::Judge(absl::string_view move) const {
  const absl::Status status = ParseMove(position_, move).status();
  return status.ok() ? "legal" : std::string(status.message());
}

bool Scene::IsAt(absl::string_view piece, Direction side, absl::string_view reference) const {
  const Cell cell = Neighbor(position_.CellOf(ParsePiece(reference).value()), side);
  return position_.TopAt(cell) == ParsePiece(piece).value();
}

void Scene::Play(absl::string_view move) { position_.Make(ParseMove(position_, move).value()); }

}  // namespace waggle
