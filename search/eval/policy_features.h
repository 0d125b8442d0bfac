// The inputs from which the network guesses the best move. A move is described in two halves, what
// acts and on which cell, and each half is shared by many moves.

#ifndef WAGGLE_SEARCH_EVAL_POLICY_FEATURES_H_
#define WAGGLE_SEARCH_EVAL_POLICY_FEATURES_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/move.h"
#include "search/eval/feature_layout.h"
#include "search/eval/scene.h"

namespace waggle {
namespace policy_features {

// A piece by its side, kind and freedom; 0 is no piece.
inline constexpr size_t kPieceStateCount = 1 + kColorCount * kKindCount * kFreedomCount;
// The same cell as the last move's, next to it, two steps away, or further.
inline constexpr size_t kRecencyCount = 4;

// The features of a cell, numbered from kFirst.
template <size_t kFirst>
struct CellLayout {
  // Its zone for each queen, with the number of her neighbours.
  using Attack = FeatureBlock<kFirst, kZoneCount, kSiegeCount>;
  using Defence = FeatureBlock<Attack::kEnd, kZoneCount, kSiegeCount>;
  using Shape = FeatureBlock<Defence::kEnd, kOccupancyShapes.count, kRecencyCount>;
  // The piece that an arrival covers, or that the actor stands on.
  using Ground = FeatureBlock<Shape::kEnd, kPieceStateCount>;
  // Each neighbour, and whether it is the only one.
  using Contact = FeatureBlock<Ground::kEnd, 2, kPieceStateCount>;
  static constexpr size_t kEnd = Contact::kEnd;
};

// Carrying an enemy piece, placing, travelling, pulling, swapping and pushing.
inline constexpr size_t kRoleCount = 6;
inline constexpr size_t kStageCount = 12;
inline constexpr size_t kMobileCount = 6;

using Target = CellLayout<0>;
using Origin = CellLayout<Target::kEnd>;
// The piece that the move names, with the stage of the game.
using Role = FeatureBlock<Origin::kEnd, kRoleCount, kKindCount, kStageCount>;
// Its kind and reach, and whether it reaches the enemy queen; its kind and peril.
using Reach = FeatureBlock<Role::kEnd, kKindCount, kReachCount, 2>;
using Peril = FeatureBlock<Reach::kEnd, kKindCount, kPerilCount>;
// Whether the move places, with each queen's neighbours, and with each player's mobile pieces.
using Sieges = FeatureBlock<Peril::kEnd, 2, kSiegeCount, kSiegeCount>;
using Forces = FeatureBlock<Sieges::kEnd, 2, kMobileCount, kMobileCount>;
// The same with each queen's freedom, and whether her side can displace her.
using Escapes = FeatureBlock<Forces::kEnd, 2, kFreedomCount, 2, kFreedomCount, 2>;
// Fills the places for which a half has no feature.
using Blank = FeatureBlock<Escapes::kEnd, 1>;

inline constexpr size_t kCount = Blank::kEnd;

}  // namespace policy_features

// Describes a position's moves, which are not the pass.
struct PolicyFeatures {
  // Attack, Defence, Shape and Ground, and a Contact on each side.
  static constexpr size_t kFeaturesPerCell = 4 + kDirectionCount;
  using Target = std::array<Feature, kFeaturesPerCell>;
  // One of each block from Role to Escapes.
  static constexpr size_t kFeaturesPerPiece = 6;
  using Actor = std::array<Feature, kFeaturesPerCell + kFeaturesPerPiece>;
  // A move's places in actors() and targets().
  struct Halves {
    uint8_t actor;
    uint8_t target;
  };
  // Every piece, and the actors of pulls, swaps and pushes again; every cell in or next to the
  // hive.
  static constexpr size_t kMaxActors = kMaxPieces + 3 * kMaxActorsPerAbility;
  static constexpr size_t kMaxTargets = kMaxPieces + kMaxCellsAroundHive;

  std::span<const Actor> actors() const { return {actor_storage.data(), actor_count}; }
  std::span<const Target> targets() const { return {target_storage.data(), target_count}; }
  std::span<const Halves> moves() const { return {move_storage.data(), move_count}; }

  size_t actor_count = 0;
  size_t target_count = 0;
  size_t move_count = 0;
  std::array<Actor, kMaxActors> actor_storage;
  std::array<Target, kMaxTargets> target_storage;
  std::array<Halves, kMaxMoves> move_storage;
  // While describing, one more than each cell's place in targets(), by TorusIndex; otherwise zero.
  std::array<uint8_t, size_t{kLargeBoard} * kLargeBoard> target_numbers{};
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_EVAL_POLICY_FEATURES_H_
