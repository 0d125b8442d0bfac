// The terms in which the network's inputs describe a position. None of them changes when the hive
// is shifted, turned or mirrored, so the network respects all of the board's symmetries.

#ifndef WAGGLE_SEARCH_EVAL_SCENE_H_
#define WAGGLE_SEARCH_EVAL_SCENE_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "engine/hex.h"
#include "engine/piece.h"
#include "engine/position.h"
#include "engine/survey.h"
#include "search/eval/feature_layout.h"

namespace waggle {

// Where a cell lies from a queen.
enum class Zone : uint8_t {
  kSame,
  kAdjacent,
  kDiagonal,
  kTwoStraight,
  kKnightJump,
  kThreeStraight,
  kFour,
  kFar,
  kNoQueen,
};
inline constexpr size_t kZoneCount = 9;

// By the TorusIndex of the offset on the large board.
inline constexpr auto kZones = [] {
  constexpr int kReach = 4;
  // Each zone before kFour is the offsets as long as one of these.
  constexpr std::array kExamples = {Cell(0, 0),      kSteps[0],       kDiagonals[0],
                                    kDoubleSteps[0], kKnightJumps[0], Cell(3, 0)};
  std::array<Zone, size_t{kLargeBoard} * kLargeBoard> zones{};
  zones.fill(Zone::kFar);
  for (int y = -kReach; y <= kReach; ++y) {
    for (int x = -kReach; x <= kReach; ++x) {
      if (Distance(Cell(x, y), Cell(0, 0)) > kReach) continue;
      size_t zone = 0;
      while (zone < kExamples.size() && SquaredLength(kExamples[zone]) != SquaredLength(Cell(x, y)))
        ++zone;
      zones[TorusIndex<kLargeBoard>(Cell(x, y))] = static_cast<Zone>(zone);
    }
  }
  return zones;
}();

// How free a piece on the board is.
enum class Freedom : uint8_t { kCovered, kPinned, kStuck, kMobile, kRaised };
inline constexpr size_t kFreedomCount = 5;

// The eight combinations of whether the enemy can pin a piece, climb onto it and carry it.
inline constexpr size_t kPerilCount = 8;

// A queen that is not surrounded has 0 to 5 neighbours.
inline constexpr size_t kSiegeCount = kDirectionCount;

// Numbers the ways to give each of a cell's neighbours one of kStates, alike up to symmetry. A
// ring's code has a digit in base kStates for each direction, the first direction's highest.
template <size_t kStates>
struct RingShapes {
  static constexpr size_t kCodeCount = kStates * kStates * kStates * kStates * kStates * kStates;

  constexpr RingShapes() {
    for (size_t code = 0; code < kCodeCount; ++code) {
      size_t least = code;
      for (size_t image : {code, Mirrored(code)}) {
        for (int turn = 0; turn < kDirectionCount; ++turn) {
          image = image / kStates + image % kStates * (kCodeCount / kStates);
          least = std::min(least, image);
        }
      }
      shape_of[code] = least == code ? static_cast<uint8_t>(count++) : shape_of[least];
    }
  }
  static constexpr size_t Mirrored(size_t code) {
    size_t mirrored = 0;
    for (int digit = 0; digit < kDirectionCount; ++digit, code /= kStates) {
      mirrored = mirrored * kStates + code % kStates;
    }
    return mirrored;
  }

  std::array<uint8_t, kCodeCount> shape_of{};
  size_t count = 0;
};

inline constexpr RingShapes<2> kOccupancyShapes;

// The top pieces next to a cell.
struct Ring {
  Ring(const Position& position, Cell cell) {
#pragma GCC unroll 6
    for (const Direction direction : kDirections) {
      const Piece piece = position.TopAt(Neighbor(cell, direction));
      pieces[Index(direction)] = piece;
      members.Add(piece);
      occupancy = 2 * occupancy + (piece != Piece::kNone ? 1 : 0);
    }
    members.Remove(Piece::kNone);
  }

  size_t shape() const { return kOccupancyShapes.shape_of[occupancy]; }
  bool has_one_member() const { return std::has_single_bit(occupancy); }

  std::array<Piece, kDirectionCount> pieces{};
  PieceSet members;
  size_t occupancy = 0;
};

class Scene {
 public:
  Scene(const Position& position, const Survey& survey)
      : position_(position),
        survey_(survey),
        low_freedom_bit_((position.on_top() - survey.liftable) |
                         (survey.mobile - position.raised())),
        high_freedom_bit_(survey.liftable - position.raised()) {}

  const Position& position() const { return position_; }
  const Survey& survey() const { return survey_; }

  Zone ZoneOf(Cell cell, Color queen_color) const {
    const Piece queen = QueenOf(queen_color);
    if (position_.in_hand().Has(queen)) return Zone::kNoQueen;
    return kZones[TorusIndex<kLargeBoard>(cell - position_.CellOf(queen))];
  }

  Freedom FreedomOf(Piece piece) const {
    // Worked out bit by bit, since a branch for each piece would be mispredicted.
    const auto bit = [piece](PieceSet set) { return (set.bits() >> Index(piece)) & 1U; };
    return static_cast<Freedom>(bit(low_freedom_bit_) + 2 * bit(high_freedom_bit_) +
                                4 * bit(position_.raised() & position_.on_top()));
  }

  size_t PerilOf(Piece piece) const {
    const Survey::Player& enemy = survey_.players[Index(Opponent(ColorOf(piece)))];
    using Perils = FeatureBlock<0, 2, 2, 2>;
    return Index(Perils::At(enemy.pinnable.Has(piece), enemy.coverable.Has(piece),
                            enemy.carries.Has(piece)));
  }

  // The pieces that a player can move by an ability.
  PieceSet DisplacedBy(Color color) const {
    return survey_.players[Index(color)].carries | survey_.players[Index(color)].targets;
  }

 private:
  const Position& position_;
  const Survey& survey_;
  PieceSet low_freedom_bit_;
  PieceSet high_freedom_bit_;
};

// How many cells a piece can reach or be placed on, in ranges that widen as the count grows.
inline constexpr size_t kReachCount = 8;
inline constexpr std::array<uint8_t, 22> kReaches = {0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5,
                                                     5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7};
constexpr size_t ReachOf(int cell_count) { return kReaches[Capped<kReaches.size()>(cell_count)]; }

}  // namespace waggle

#endif  // WAGGLE_SEARCH_EVAL_SCENE_H_
