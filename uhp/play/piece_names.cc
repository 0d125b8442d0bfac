#include "uhp/play/piece_names.h"

#include <cstddef>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "engine/game_type.h"
#include "engine/piece.h"

namespace waggle {
namespace {

// Three letters tell all the kinds apart.
constexpr size_t kShortestAbbreviation = 3;

std::optional<Kind> KindNamed(absl::string_view word) {
  if (word.size() == 1) return KindWithLetter(word.front());
  if (word.size() < kShortestAbbreviation) return std::nullopt;
  for (const Kind kind : kAllKinds) {
    if (absl::StartsWithIgnoreCase(Traits(kind).name, word)) return kind;
  }
  return std::nullopt;
}

// `name` is a kind and perhaps a digit.
PieceSet PiecesOfColorNamed(absl::string_view name, Color color) {
  std::optional<int> number;
  if (!name.empty() && absl::ascii_isdigit(name.back())) {
    number = name.back() - '0';
    name.remove_suffix(1);
  }
  const std::optional<Kind> kind = KindNamed(name);
  if (!kind) return {};
  if (!number) return PiecesOf(*kind) & PiecesOf(color);
  if (*number < 1 || *number > Traits(*kind).count) return {};
  return {MakePiece(color, *kind, *number)};
}

}  // namespace

PieceSet PiecesNamed(absl::string_view text, Color own) {
  const std::string joined = absl::StrReplaceAll(text, {{" ", ""}});
  const absl::string_view name = joined;
  // Tried first, so that "b1" is a Beetle and "w" the Swapper.
  PieceSet pieces = PiecesOfColorNamed(name, own);
  for (const Color color : kColors) {
    for (const absl::string_view prefix : {ColorName(color), ColorName(color).substr(0, 1)}) {
      if (pieces.empty() && absl::StartsWithIgnoreCase(name, prefix)) {
        pieces = PiecesOfColorNamed(name.substr(prefix.size()), color);
      }
    }
  }
  return pieces;
}

}  // namespace waggle
