// Colours, kinds and pieces, and the table that describes each kind.

#ifndef WAGGLE_ENGINE_PIECE_H_
#define WAGGLE_ENGINE_PIECE_H_

#include <array>
#include <cstddef>
#include <cstdint>

#include "absl/strings/string_view.h"
#include "engine/enum_set.h"

namespace waggle {

enum class Color : uint8_t { kWhite, kBlack };

inline constexpr int kColorCount = 2;
inline constexpr std::array<Color, kColorCount> kColors = {Color::kWhite, Color::kBlack};

constexpr size_t Index(Color color) { return static_cast<size_t>(color); }
constexpr Color Opponent(Color color) { return static_cast<Color>(Index(color) ^ 1U); }
constexpr absl::string_view ColorName(Color color) {
  return color == Color::kWhite ? "White" : "Black";
}

// The five base kinds, then the optional ones in the order that game types print them.
enum class Kind : uint8_t {
  kQueen,
  kSpider,
  kBeetle,
  kGrasshopper,
  kAnt,
  kMosquito,
  kLadybug,
  kPillbug,
  kMagnet,
  kSwapper,
  kBishop,
  kKnight,
  kSleeper,
  kGuard,
  kDigger,
  kPusher,
  kEcho,
};

inline constexpr int kKindCount = 17;

constexpr size_t Index(Kind kind) { return static_cast<size_t>(kind); }

using KindSet = EnumSet<Kind, uint32_t>;

inline constexpr KindSet kAllKinds = KindSet::FromBits((1U << kKindCount) - 1);
inline constexpr KindSet kBaseKinds = {Kind::kQueen, Kind::kSpider, Kind::kBeetle,
                                       Kind::kGrasshopper, Kind::kAnt};
// The kinds that other UHP engines know.
inline constexpr KindSet kStandardKinds =
    kBaseKinds | KindSet{Kind::kMosquito, Kind::kLadybug, Kind::kPillbug};

// How a kind gets to another cell.
enum class Travel : uint8_t {
  kOneSlide,
  kThreeSlides,
  kAnySlides,
  kSlideOrClimb,
  kThreeClimbs,
  kLineJump,
  kDiagonalJump,
  kKnightJump,
  kShortJump,
  kCopy,
};

// What a kind may do instead of travelling.
enum class Ability : uint8_t { kNone, kCarry, kPull, kSwap, kPush };

struct KindTraits {
  char letter;
  absl::string_view name;
  int count;  // For each player.
  Travel travel;
  Ability ability;
};

inline constexpr std::array<KindTraits, kKindCount> kKindTraits = {{
    {'Q', "Queen", 1, Travel::kOneSlide, Ability::kNone},
    {'S', "Spider", 2, Travel::kThreeSlides, Ability::kNone},
    {'B', "Beetle", 2, Travel::kSlideOrClimb, Ability::kNone},
    {'G', "Grasshopper", 3, Travel::kLineJump, Ability::kNone},
    {'A', "Ant", 3, Travel::kAnySlides, Ability::kNone},
    {'M', "Mosquito", 1, Travel::kCopy, Ability::kNone},
    {'L', "Ladybug", 1, Travel::kThreeClimbs, Ability::kNone},
    {'P', "Pillbug", 1, Travel::kOneSlide, Ability::kCarry},
    {'T', "Magnet", 1, Travel::kOneSlide, Ability::kPull},
    {'W', "Swapper", 1, Travel::kOneSlide, Ability::kSwap},
    {'I', "Bishop", 1, Travel::kDiagonalJump, Ability::kNone},
    {'K', "Knight", 1, Travel::kKnightJump, Ability::kNone},
    {'Z', "Sleeper", 1, Travel::kAnySlides, Ability::kNone},
    {'U', "Guard", 1, Travel::kOneSlide, Ability::kNone},
    {'D', "Digger", 1, Travel::kShortJump, Ability::kNone},
    {'H', "Pusher", 1, Travel::kOneSlide, Ability::kPush},
    {'E', "Echo", 1, Travel::kCopy, Ability::kNone},
}};

constexpr const KindTraits& Traits(Kind kind) { return kKindTraits[Index(kind)]; }

// The kinds whose `trait` has `value`, such as KindsWith(&KindTraits::travel, Travel::kCopy).
template <typename Trait>
constexpr KindSet KindsWith(Trait KindTraits::*trait, Trait value) {
  KindSet kinds;
  for (const Kind kind : kAllKinds) {
    if (Traits(kind).*trait == value) kinds.Add(kind);
  }
  return kinds;
}

// One physical piece, such as wA2. Each colour has a block of kPieceIdsPerColor values: an unused
// one, then its pieces by kind and number.
enum class Piece : uint8_t { kNone };

inline constexpr int kPieceIdsPerColor = 32;
inline constexpr int kPieceIdCount = kColorCount * kPieceIdsPerColor;
inline constexpr int kMaxPiecesPerColor = 23;
inline constexpr int kMaxPieces = kColorCount * kMaxPiecesPerColor;
// One piece on the ground, under both players' two Beetles, Mosquito and Echo.
inline constexpr int kMaxStackHeight = 9;
inline constexpr int kMaxPushedPieces = 3;

constexpr size_t Index(Piece piece) { return static_cast<size_t>(piece); }

using PieceSet = EnumSet<Piece, uint64_t>;

namespace piece_internal {

struct Numbering {
  std::array<uint8_t, kKindCount> first_id{};
  std::array<Kind, kPieceIdCount> kind{};
  std::array<KindSet, kPieceIdCount> kind_set{};
  std::array<PieceSet, kKindCount> pieces{};
};

inline constexpr Numbering kNumbering = [] {
  Numbering numbering;
  uint8_t id = 1;
  for (const Kind kind : kAllKinds) {
    numbering.first_id[Index(kind)] = id;
    for (int copy = 0; copy < Traits(kind).count; ++copy, ++id) {
      for (const Color color : kColors) {
        const size_t piece = Index(color) * kPieceIdsPerColor + id;
        numbering.kind[piece] = kind;
        numbering.kind_set[piece] = {kind};
        numbering.pieces[Index(kind)].Add(static_cast<Piece>(piece));
      }
    }
  }
  return numbering;
}();
static_assert(kNumbering.first_id.back() == kMaxPiecesPerColor);

}  // namespace piece_internal

// `number` counts from 1, as in the piece's name.
constexpr Piece MakePiece(Color color, Kind kind, int number = 1) {
  return static_cast<Piece>(static_cast<int>(color) * kPieceIdsPerColor +
                            piece_internal::kNumbering.first_id[Index(kind)] + number - 1);
}
constexpr Piece QueenOf(Color color) { return MakePiece(color, Kind::kQueen); }

constexpr Color ColorOf(Piece piece) {
  return static_cast<Color>(Index(piece) / kPieceIdsPerColor);
}
constexpr Kind KindOf(Piece piece) { return piece_internal::kNumbering.kind[Index(piece)]; }
// Empty for Piece::kNone.
constexpr KindSet KindSetOf(Piece piece) {
  return piece_internal::kNumbering.kind_set[Index(piece)];
}
constexpr int NumberOf(Piece piece) {
  return static_cast<int>(piece) - static_cast<int>(MakePiece(ColorOf(piece), KindOf(piece))) + 1;
}

constexpr PieceSet PiecesOf(Color color) {
  constexpr uint64_t kWhitePieces = ((uint64_t{1} << kMaxPiecesPerColor) - 1) << 1U;
  return PieceSet::FromBits(kWhitePieces << (Index(color) * kPieceIdsPerColor));
}
// Of both colours.
constexpr PieceSet PiecesOf(Kind kind) { return piece_internal::kNumbering.pieces[Index(kind)]; }
constexpr PieceSet PiecesOf(KindSet kinds) {
  PieceSet pieces;
  for (const Kind kind : kinds) pieces |= PiecesOf(kind);
  return pieces;
}

// The pieces numbered 2 or 3.
inline constexpr PieceSet kLaterCopies = [] {
  PieceSet pieces;
  for (const Piece piece : PiecesOf(kAllKinds)) {
    if (NumberOf(piece) > 1) pieces.Add(piece);
  }
  return pieces;
}();

// The lowest-numbered piece of each kind in `hand`. A piece's id is one more than the one before
// it.
constexpr PieceSet NextToPlace(PieceSet hand) {
  return hand - (PieceSet::FromBits(hand.bits() << 1U) & kLaterCopies);
}

}  // namespace waggle

#endif  // WAGGLE_ENGINE_PIECE_H_
