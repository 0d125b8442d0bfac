// What the checks share.

#ifndef WAGGLE_TESTS_FUZZ_SUPPORT_H_
#define WAGGLE_TESTS_FUZZ_SUPPORT_H_

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/string_view.h"
#include "engine/random.h"

namespace waggle {

inline void Require(bool holds, absl::string_view property, absl::string_view evidence = "") {
  if (holds) return;
  std::cerr << "This does not hold: " << property << '\n' << evidence << '\n';
  std::abort();
}

// An error must be safe to put in a reply or on a terminal, whatever it quotes.
inline void RequireOneLine(absl::string_view message) {
  Require(!message.empty() && std::ranges::all_of(message, absl::ascii_isprint),
          "an error is one printable line", message);
}

// These take from the front of `bytes`, which go on with zeros.

inline uint8_t TakeByte(absl::string_view& bytes) {
  if (bytes.empty()) return 0;
  const auto byte = static_cast<uint8_t>(bytes.front());
  bytes.remove_prefix(1);
  return byte;
}

inline GameType TakeGameType(absl::string_view& bytes) {
  Random random = SeededRandom(TakeByte(bytes));
  return RandomGameType(random);
}

inline Move TakeLegalMove(absl::string_view& bytes, const Position& position) {
  const std::vector<Move> moves = LegalMoves(position);
  return moves[TakeByte(bytes) % moves.size()];
}

}  // namespace waggle

#endif  // WAGGLE_TESTS_FUZZ_SUPPORT_H_
