// Hash keys of positions. They are computed rather than looked up, since the grid is endless.

#ifndef WAGGLE_ENGINE_KEY_H_
#define WAGGLE_ENGINE_KEY_H_

#include <cstdint>

#include "engine/hex.h"
#include "engine/piece.h"

namespace waggle {

enum class Key : uint64_t {};

constexpr uint64_t Bits(Key key) { return static_cast<uint64_t>(key); }
constexpr Key operator^(Key a, Key b) { return Key{Bits(a) ^ Bits(b)}; }
constexpr Key& operator^=(Key& a, Key b) { return a = a ^ b; }

// A key that looks unrelated to that of any other `value`, by the multipliers of SplitMix64.
constexpr Key Scramble(uint64_t value) {
  constexpr uint64_t kFirstMultiplier = 0xbf58476d1ce4e5b9;
  constexpr uint64_t kSecondMultiplier = 0x94d049bb133111eb;
  constexpr unsigned kHalfWord = 32;
  value = (value ^ (value >> kHalfWord)) * kFirstMultiplier;
  value = (value ^ (value >> kHalfWord)) * kSecondMultiplier;
  return Key{value ^ (value >> kHalfWord)};
}

// What a key describes. Values 1 to kMaxStackHeight are the levels of pieces.
enum class KeyTopic : uint8_t {
  kSide = kMaxStackHeight + 1,
  kLastMover,
  kStunned,
  kEchoedKind,
  kResting,
  kOpeningPly,
};

// The key of one fact: `detail` is below 256.
constexpr Key FactKey(KeyTopic topic, uint64_t detail, Cell cell = Cell(0, 0)) {
  constexpr unsigned kDetailShift = 32;
  constexpr unsigned kTopicShift = 40;
  return Scramble(static_cast<uint64_t>(topic) << kTopicShift | detail << kDetailShift |
                  cell.bits());
}

// Ignores the piece's number.
constexpr Key PieceKey(Piece piece, Cell cell, int level) {
  return FactKey(static_cast<KeyTopic>(level),
                 Index(KindOf(piece)) | (Index(piece) & kPieceIdsPerColor), cell);
}

constexpr Key SideKey(Color side_to_move) {
  constexpr Key kBlackToMove = FactKey(KeyTopic::kSide, 0);
  return side_to_move == Color::kBlack ? kBlackToMove : Key{};
}

}  // namespace waggle

#endif  // WAGGLE_ENGINE_KEY_H_
