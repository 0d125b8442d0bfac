// Finds the value features of a position. For code compiled once for each instruction set.

#ifndef WAGGLE_SEARCH_EVAL_VALUE_DESCRIBER_H_
#define WAGGLE_SEARCH_EVAL_VALUE_DESCRIBER_H_

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "search/eval/scene.h"
#include "search/eval/value_features.h"

namespace waggle::value_features::WAGGLE_ISA {

// Whether the occupied directions form one unbroken arc.
inline bool IsOneArc(size_t occupancy) {
  const size_t turned =
      (occupancy << 1U | occupancy >> (kDirectionCount - 1U)) & kAllDirections.bits();
  return std::popcount(occupancy & ~turned) <= 1;
}

class Describer {
 public:
  Describer(const Scene& scene, Color color, PlayerFeatures& features)
      : scene_(scene),
        position_(scene.position()),
        survey_(scene.survey()),
        color_(color),
        enemy_(Opponent(color)),
        own_(PiecesOf(color)),
        features_(features),
        end_(features.storage.data()) {}

  void Describe() {
    for (const Piece piece : position_.on_board() & own_) DescribePlace(piece);
    for (const Piece piece : position_.single() & own_) DescribeFooting(piece);
    for (const Piece piece : (position_.on_top() - position_.single()) & own_) DescribePerch(piece);
    for (const Piece piece : survey_.liftable& own_) DescribeMobility(piece);
    DescribeMosquito();
    if (const Piece pillbug = MakePiece(color_, Kind::kPillbug); position_.single().Has(pillbug)) {
      DescribeCarrier(pillbug, Ring(position_, position_.CellOf(pillbug)));
    }
    DescribeHand();
    if (!position_.in_hand().Has(QueenOf(color_))) DescribeQueen();
    features_.size = static_cast<size_t>(end_ - features_.storage.data());
  }

 private:
  // The enemy's pieces that could become a new neighbour of the queen.
  struct Attackers {
    size_t count = 0;
    // The directions that at least one, two and three of them reach.
    std::array<DirectionSet, kFew - 1> reached{};
  };

  void Add(Feature feature) { *end_++ = feature; }
  // Without a branch, which would be mispredicted.
  void AddIf(bool is_present, Feature feature) {
    *end_ = feature;
    end_ += is_present ? 1 : 0;
  }

  void DescribePlace(Piece piece) {
    const Kind kind = KindOf(piece);
    const Freedom freedom = scene_.FreedomOf(piece);
    const Cell cell = position_.CellOf(piece);
    Add(Attack::At(kind, freedom, scene_.ZoneOf(cell, enemy_)));
    const auto own_zone = static_cast<size_t>(scene_.ZoneOf(cell, color_));
    AddIf(own_zone < kNearZones, Defence::At(kind, freedom, own_zone));
  }

  void DescribeMobility(Piece piece) {
    const bool is_mobile = survey_.mobile.Has(piece);
    Add(Exposure::At(KindOf(piece), is_mobile, scene_.PerilOf(piece),
                     survey_.players[Index(color_)].carries.Has(piece)));
    if (!is_mobile) return;
    const Survey::Traveller& traveller = survey_.travellers[Index(piece)];
    Add(Prospects::At(KindOf(piece), ReachOf(traveller.destination_count) / 2,
                      Capped<kFew - 1>(traveller.destinations[Index(enemy_)].size()),
                      scene_.ZoneOf(position_.CellOf(piece), enemy_) <= Zone::kAdjacent,
                      traveller.can_pin, !traveller.destinations[Index(color_)].empty()));
  }

  void DescribePerch(Piece piece) {
    const Piece below = position_.Below(piece);
    Add(Covering::At(KindOf(piece), KindOf(below), own_.Has(below)));
  }

  void DescribeFooting(Piece piece) {
    const Kind kind = KindOf(piece);
    const Ring ring(position_, position_.CellOf(piece));
    if (!ring.has_one_member()) {
      Add(Nesting::At(kind, ring.shape(), survey_.liftable.Has(piece)));
      return;
    }
    const Piece held = ring.members.First();
    // The direction back from the held piece is the opposite one, three digits further round.
    const size_t back = (ring.occupancy << 3U | ring.occupancy >> 3U) & kAllDirections.bits();
    const bool would_be_free = IsOneArc(Ring(position_, position_.CellOf(held)).occupancy & ~back);
    Add(Hanging::At(kind, KindOf(held), own_.Has(held), would_be_free));
  }

  void DescribeMosquito() {
    const Piece mosquito = MakePiece(color_, Kind::kMosquito);
    if (!position_.single().Has(mosquito)) return;
    const Ring ring(position_, position_.CellOf(mosquito));
    const bool carries = ring.members.Meets(PiecesOf(Kind::kPillbug));
    Add(Copying::At(scene_.FreedomOf(mosquito), ring.members.Meets(PiecesOf(Kind::kAnt)),
                    ring.members.Meets(PiecesOf(Kind::kBeetle)), carries));
    if (carries) DescribeCarrier(mosquito, ring);
  }

  void DescribeCarrier(Piece piece, const Ring& ring) {
    const Cell cell = position_.CellOf(piece);
    int cells_by_queen = 0;
#pragma GCC unroll 6
    for (const Direction direction : kDirections) {
      cells_by_queen +=
          static_cast<int>(ring.pieces[Index(direction)] == Piece::kNone) &
          static_cast<int>(scene_.ZoneOf(Neighbor(cell, direction), color_) == Zone::kAdjacent);
    }
    Add(Carrying::At(KindOf(piece) == Kind::kPillbug, scene_.FreedomOf(piece),
                     ring.members.Has(QueenOf(color_)), ring.members.Has(QueenOf(enemy_)),
                     Capped<kFew>(kDirectionCount - ring.members.size() - cells_by_queen),
                     cells_by_queen));
  }

  void DescribeHand() {
    const Survey::Player& player = survey_.players[Index(color_)];
    const PieceSet hand = position_.in_hand() & own_;
    for (const Piece next : NextToPlace(hand)) {
      const Kind kind = KindOf(next);
      Add(Hand::At(kind, Traits(kind).count + 1 - NumberOf(next), player.placement_cells > 0));
    }
    Add(Placing::At(ReachOf(player.placement_cells),
                    Capped<kFew>(player.placements[Index(enemy_)].size())));
    Add(Forces::At(Capped<kSeveral>((survey_.mobile & own_).size()),
                   Capped<kSeveral>(hand.size())));
  }

  void DescribeQueen() {
    const Piece queen = QueenOf(color_);
    const Ring ring(position_, position_.CellOf(queen));
    size_t code = 0;
    DirectionSet free_cells;
#pragma GCC unroll 6
    for (const Direction direction : kDirections) {
      const Piece piece = ring.pieces[Index(direction)];
      code = 3 * code + (piece != Piece::kNone ? 1 : 0) + (own_.Has(piece) ? 1 : 0);
      free_cells |= DirectionSet::FromBits(
          static_cast<uint8_t>((piece == Piece::kNone ? 1U : 0U) << Index(direction)));
    }
    // Only a game that is over has six.
    const size_t siege = Capped<kSiegeCount>(ring.members.size());
    const PieceSet neighbors = ring.members - position_.raised();
    const Attackers attackers = FindAttackers(free_cells, neighbors);
    Add(Siege::At(kSiegeShapes.shape_of[code], scene_.FreedomOf(queen)));
    Add(Pressure::At(siege, Capped<kFew>((neighbors & own_ & survey_.mobile).size()),
                     Capped<kSeveral>(attackers.count)));
    Add(Rescue::At(siege, scene_.DisplacedBy(color_).Has(queen),
                   scene_.DisplacedBy(enemy_).Has(queen),
                   Capped<kFew - 1>((neighbors & survey_.players[Index(color_)].carries).size()),
                   !own_.Has(position_.TopAt(position_.CellOf(queen)))));
    Add(Race::At(scene_.ZoneOf(position_.CellOf(queen), enemy_), siege,
                 Capped<kSiegeCount>(position_.QueenNeighborCount(enemy_))));
    DescribeEscort(ring, siege);
    DescribeLiberties(free_cells, siege, attackers);
  }

  void DescribeEscort(const Ring& ring, size_t siege) {
    const auto is_taken = [&](Direction direction) {
      return ring.pieces[Index(direction)] != Piece::kNone ? 1 : 0;
    };
#pragma GCC unroll 6
    for (const Direction direction : kDirections) {
      const Piece piece = ring.pieces[Index(direction)];
      AddIf(piece != Piece::kNone,
            Escort::At(KindOf(piece), own_.Has(piece), scene_.FreedomOf(piece),
                       is_taken(Turn(direction, -1)) + is_taken(Turn(direction, 1)),
                       std::max<size_t>(siege, 2) - 2));
    }
  }

  Attackers FindAttackers(DirectionSet free_cells, PieceSet neighbors) const {
    Attackers attackers;
    auto& [once, twice, thrice] = attackers.reached;
    for (const Piece piece : survey_.mobile - own_ - neighbors) {
      const DirectionSet cells =
          survey_.travellers[Index(piece)].destinations[Index(color_)] & free_cells;
      attackers.count += cells.empty() ? 0 : 1;
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    return attackers;
  }

  void DescribeLiberties(DirectionSet free_cells, size_t siege, const Attackers& attackers) {
    const Survey::Player& enemy = survey_.players[Index(enemy_)];
    const DirectionSet brought = enemy.placements[Index(color_)] | enemy.drops[Index(color_)];
    DirectionSet defended;
    for (const Piece piece : (survey_.mobile & own_) - PieceSet{QueenOf(color_)}) {
      defended |= survey_.travellers[Index(piece)].destinations[Index(color_)];
    }
    const Cell queen = position_.CellOf(QueenOf(color_));
    for (const Direction direction : free_cells) {
      size_t arrivals = 0;
      for (const DirectionSet reached : attackers.reached)
        arrivals += reached.Has(direction) ? 1 : 0;
      // One or two neighbours leave a cell equally open, and five or six equally closed.
      const int neighbors = position_.OccupiedNeighborCount(Neighbor(queen, direction));
      Add(Liberty::At(siege, arrivals, brought.Has(direction), defended.Has(direction),
                      Capped<kFew>(std::max(neighbors - 2, 0))));
    }
  }

  const Scene& scene_;
  const Position& position_;
  const Survey& survey_;
  Color color_;
  Color enemy_;
  PieceSet own_;
  PlayerFeatures& features_;
  Feature* end_;
};

}  // namespace waggle::value_features::WAGGLE_ISA

#endif  // WAGGLE_SEARCH_EVAL_VALUE_DESCRIBER_H_
