#include "uhp/text/text_canvas.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/string_view.h"

namespace waggle {
namespace {

// Tiles set both foreground and background, so that they read alike on light and dark terminals.
absl::string_view EscapeSequence(Ink ink) {
  switch (ink) {
    case Ink::kFaint:
      return "\x1b[0;2m";
    case Ink::kWhitePiece:
      return "\x1b[0;38;5;16;48;5;223m";  // Black on ivory.
    case Ink::kWhiteQueen:
      return "\x1b[0;1;38;5;124;48;5;223m";  // Red on ivory.
    case Ink::kBlackPiece:
      return "\x1b[0;38;5;231;48;5;239m";  // White on slate.
    case Ink::kBlackQueen:
      return "\x1b[0;1;38;5;220;48;5;239m";  // Gold on slate.
    case Ink::kSelected:
      return "\x1b[0;1;38;5;231;48;5;26m";  // White on blue.
    case Ink::kLabel:
      return "\x1b[0;38;5;16;48;5;114m";  // Black on green.
    case Ink::kPlain:
      break;
  }
  return "\x1b[0m";
}

}  // namespace

void TextCanvas::Write(int line, int column, absl::string_view text, Ink ink) {
  lines_.resize(std::max(lines_.size(), static_cast<size_t>(line) + 1));
  std::vector<Glyph>& glyphs = lines_[line];
  glyphs.resize(std::max(glyphs.size(), column + text.size()));
  for (const char character : text) glyphs[column++] = {character, ink};
}

std::string TextCanvas::Render(bool color) const {
  std::string text;
  for (const std::vector<Glyph>& glyphs : lines_) {
    if (glyphs.empty()) continue;
    Ink current = Ink::kPlain;
    const auto change_to = [&](Ink ink) {
      if (color && ink != current) text += std::string(EscapeSequence(ink));
      current = ink;
    };
    for (const Glyph glyph : glyphs) {
      change_to(glyph.ink);
      text += glyph.character;
    }
    change_to(Ink::kPlain);
    absl::StripTrailingAsciiWhitespace(&text);
    text += '\n';
  }
  return text;
}

}  // namespace waggle
