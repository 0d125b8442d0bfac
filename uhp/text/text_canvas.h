// A grid of coloured characters to draw on in any order.

#ifndef WAGGLE_UHP_TEXT_TEXT_CANVAS_H_
#define WAGGLE_UHP_TEXT_TEXT_CANVAS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace waggle {

enum class Ink : uint8_t {
  kPlain,
  kFaint,
  kWhitePiece,
  kWhiteQueen,
  kBlackPiece,
  kBlackQueen,
  kSelected,
  kLabel,
};

class TextCanvas {
 public:
  // The canvas grows to hold the text, which must be ASCII. Lines and columns count from 0.
  void Write(int line, int column, absl::string_view text, Ink ink);

  // Leaves out the lines on which nothing was written. Colours are ANSI escape sequences.
  std::string Render(bool color) const;

 private:
  struct Glyph {
    char character = ' ';
    Ink ink = Ink::kPlain;
  };

  std::vector<std::vector<Glyph>> lines_;
};

}  // namespace waggle

#endif  // WAGGLE_UHP_TEXT_TEXT_CANVAS_H_
