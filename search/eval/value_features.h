// The inputs from which the network judges a position.

#ifndef WAGGLE_SEARCH_EVAL_VALUE_FEATURES_H_
#define WAGGLE_SEARCH_EVAL_VALUE_FEATURES_H_

#include <array>
#include <cstddef>
#include <span>

#include "engine/piece.h"
#include "search/eval/feature_layout.h"
#include "search/eval/scene.h"

namespace waggle {
namespace value_features {

inline constexpr size_t kFlag = 2;
// Counts that stop at "three or more", and at "seven or more".
inline constexpr size_t kFew = 4;
inline constexpr size_t kSeveral = 8;
// The zones up to two steps from a queen.
inline constexpr size_t kNearZones = 4;
// Neighbours that are empty, the queen's own or the enemy's.
inline constexpr RingShapes<3> kSiegeShapes;

// Each piece on the board, with the zones of the enemy's queen and of its own.
using Attack = FeatureBlock<0, kKindCount, kFreedomCount, kZoneCount>;
using Defence = FeatureBlock<Attack::kEnd, kKindCount, kFreedomCount, kNearZones>;
// Each mobile piece: its reach, the enemy queen's cells that it reaches, whether it is next to her
// already, whether it can pin, and whether it reaches its own queen.
using Prospects =
    FeatureBlock<Defence::kEnd, kKindCount, kReachCount / 2, kFew - 1, kFlag, kFlag, kFlag>;
// Each liftable piece: whether it is mobile, its peril, and whether its own side can carry it.
using Exposure = FeatureBlock<Prospects::kEnd, kKindCount, kFlag, kPerilCount, kFlag>;
// Each top piece: the kind and side of the piece that it stands on or hangs from, and whether
// leaving would free that piece. Otherwise, the shape of its neighbours and whether it is liftable.
using Covering = FeatureBlock<Exposure::kEnd, kKindCount, kKindCount, kFlag>;
using Hanging = FeatureBlock<Covering::kEnd, kKindCount, kKindCount, kFlag, kFlag>;
using Nesting = FeatureBlock<Hanging::kEnd, kKindCount, kOccupancyShapes.count, kFlag>;
// A Mosquito on the ground: whether it touches an Ant, a Beetle and a Pillbug.
using Copying = FeatureBlock<Nesting::kEnd, kFreedomCount, kFlag, kFlag, kFlag>;
// A Pillbug, or a Mosquito next to one: which of them, its freedom, whether it touches each queen,
// and its free cells away from its own queen and next to her.
using Carrying = FeatureBlock<Copying::kEnd, kFlag, kFreedomCount, kFlag, kFlag, kFew, kFew - 1>;
// Each kind in hand: how many, and whether there is anywhere to place it.
using Hand = FeatureBlock<Carrying::kEnd, kKindCount, kFew, kFlag>;
// The player's cells for placing, and those of them next to the enemy queen.
using Placing = FeatureBlock<Hand::kEnd, kReachCount, kFew>;
// The player's mobile pieces, and their pieces in hand.
using Forces = FeatureBlock<Placing::kEnd, kSeveral, kSeveral>;
// The shape of the queen's neighbours, and her freedom.
using Siege = FeatureBlock<Forces::kEnd, kSiegeShapes.count, kFreedomCount>;
// Her neighbours; those of them that are hers and can leave; enemy pieces that can arrive.
using Pressure = FeatureBlock<Siege::kEnd, kSiegeCount, kFew, kSeveral>;
// Her neighbours; whether her side, and the enemy, can displace her; the neighbours that her side
// can displace; whether the enemy is on top of her.
using Rescue = FeatureBlock<Pressure::kEnd, kSiegeCount, kFlag, kFlag, kFew - 1, kFlag>;
// Each of her free cells: her neighbours, the enemy pieces that can arrive there, whether the enemy
// can place or carry a piece there, whether her side can get there, and how closed in it is.
using Liberty = FeatureBlock<Rescue::kEnd, kSiegeCount, kFew, kFlag, kFlag, kFew>;
// Each of her neighbours: its kind, side and freedom, how many of her others flank it, and how many
// she has beyond two.
using Escort = FeatureBlock<Liberty::kEnd, kKindCount, kFlag, kFreedomCount, kFew - 1, kFew>;
// Her zone for the enemy queen, and the neighbours of each.
using Race = FeatureBlock<Escort::kEnd, kZoneCount, kSiegeCount, kSiegeCount>;

inline constexpr size_t kCount = Race::kEnd;

}  // namespace value_features

// The features that are present for one player.
struct PlayerFeatures {
  // A piece has at most five, each cell round the queen one, and the player a few more.
  static constexpr size_t kCapacity = 5 * kMaxPiecesPerColor + 3 * kDirectionCount;

  std::span<const Feature> list() const { return {storage.data(), size}; }

  size_t size;
  std::array<Feature, kCapacity> storage;
};

struct ValueFeatures {
  PlayerFeatures mover;
  PlayerFeatures waiter;
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_EVAL_VALUE_FEATURES_H_
