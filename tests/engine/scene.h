// A position drawn as a diagram, for tests that show one rule each.

#ifndef WAGGLE_TESTS_ENGINE_SCENE_H_
#define WAGGLE_TESTS_ENGINE_SCENE_H_

#include <set>
#include <string>
#include <utility>

#include "absl/strings/string_view.h"
#include "engine/position.h"

namespace waggle {

// Cells of a row start eight columns apart, and those of the next row halfway between them.
// `wQ+bB1` is a stack from the ground up, `*` marks a cell, and `.` points out an empty one. The
// game has all the pieces and is past its opening.
class Scene {
 public:
  using Cells = std::set<std::pair<int, int>>;

  explicit Scene(absl::string_view diagram, Color to_move = Color::kWhite);

  const Position& position() const { return position_; }
  const Cells& marks() const { return marks_; }
  // The cells that the side to move can bring that piece to, by travel or by carrying it.
  Cells Destinations(absl::string_view piece) const;
  // "legal", or why the move is not.
  std::string Judge(absl::string_view move) const;
  // Whether `piece` stands on that side of `reference`.
  bool IsAt(absl::string_view piece, Direction side, absl::string_view reference) const;

  // Throws if the move is illegal.
  void Play(absl::string_view move);
  // Gives the turn away as a pass does, although there are moves.
  void Skip() { position_.Make(Move::Pass()); }

 private:
  void Fill(Cell cell, absl::string_view drawing);

  Position position_{{.kinds = kAllKinds}};
  Cells marks_;
};

}  // namespace waggle

#endif  // WAGGLE_TESTS_ENGINE_SCENE_H_
