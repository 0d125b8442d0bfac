// All that one player can do on their turn, reported as sets to a sink, which has these members:
//
//   void Place(PieceSet pieces, const Board& cells);  // Any of the pieces on any of the cells.
//   void Travel(Piece piece, const Board& cells);
//   void Carry(PieceSet pieces, const Board& cells);  // May overlap the other reports.
//   void Act(Verb verb, Piece actor, PieceSet targets);
//
// Every Carry comes before the first Travel.

#ifndef WAGGLE_ENGINE_MOVEGEN_TURN_H_
#define WAGGLE_ENGINE_MOVEGEN_TURN_H_

#include <array>

#include "engine/move.h"
#include "engine/movegen/abilities.h"
#include "engine/movegen/terrain.h"
#include "engine/movegen/travel.h"
#include "engine/piece.h"
#include "engine/position.h"

namespace waggle::WAGGLE_ISA {

// Some kinds and their pieces, worked out while compiling.
struct Family {
  constexpr explicit Family(KindSet members) : kinds(members), pieces(PiecesOf(members)) {}

  KindSet kinds;
  PieceSet pieces;
};

// NOLINTBEGIN(google-readability-casting): it takes an enum template argument for a cast.
template <Travel kTravel>
inline constexpr Family kTravelsBy{KindsWith(&KindTraits::travel, kTravel)};
template <Ability kAbility>
inline constexpr Family kAbleTo{KindsWith(&KindTraits::ability, kAbility)};
// NOLINTEND(google-readability-casting)
inline constexpr PieceSet kExtraPieces = PiecesOf(kAllKinds - kStandardKinds);

template <typename Board, typename Sink>
class TurnGenerator {
 public:
  // For the player who is not to move, this is their turn as it would be after a pass.
  TurnGenerator(const Terrain<Board>& terrain, Color color, Sink& sink)
      : terrain_(terrain), position_(terrain.position()), color_(color), sink_(sink) {}

  // Reports at least the moves that name one of the `wanted` pieces.
  void Generate(PieceSet wanted) {
    const PieceSet hand = position_.in_hand() & PiecesOf(color_);
    if (hand.Meets(wanted)) GeneratePlacements(hand);
    if (hand.Has(QueenOf(color_))) return;

    const PieceSet actors = Actors();
    const PieceSet copiers = (actors & kTravelsBy<Travel::kCopy>.pieces) - position_.raised();
    std::array<KindSet, kCopiersPerColor> copied;
    for (const Piece copier : copiers) {
      copied[CopierIndex(copier)] = CopiedKinds(position_, copier, EchoedKinds());
      GenerateAbilities(copier, copied[CopierIndex(copier)]);
    }
    for (const Piece actor : actors - kAbleTo<Ability::kNone>.pieces) {
      GenerateAbilities(actor, KindSetOf(actor));
    }

    const PieceSet travellers = actors & terrain_.liftable() & wanted;
    GenerateOwnTravel(travellers);
    for (const Piece copier : copiers& travellers) {
      GenerateCopiedTravel(copier, copied[CopierIndex(copier)]);
    }
  }

 private:
  static constexpr size_t kCopiersPerColor = kTravelsBy<Travel::kCopy>.kinds.size();
  static size_t CopierIndex(Piece copier) { return KindOf(copier) == Kind::kEcho ? 1 : 0; }

  bool is_to_move() const { return color_ == position_.side_to_move(); }

  KindSet EchoedKinds() const { return is_to_move() ? position_.echoed_kinds() : KindSet(); }

  PieceSet Actors() const {
    PieceSet actors = (position_.on_top() & PiecesOf(color_)) - position_.resting();
    actors.Remove(position_.stunned());
    if (position_.on_top().Meets(PiecesOf(Kind::kGuard))) [[unlikely]] {
      actors -= position_.Guarded(color_);
    }
    return actors;
  }

  void GeneratePlacements(PieceSet hand) {
    PieceSet pieces = NextToPlace(hand);
    const int ply = position_.ply() + (is_to_move() ? 0 : 1);
    if (ply < kColorCount) [[unlikely]] {
      if (!position_.type().queen_first) pieces.Remove(QueenOf(color_));
      sink_.Place(pieces, ply == 0 ? Board::Of(kFirstCell) : terrain_.rim());
      return;
    }
    if (hand.Has(QueenOf(color_)) && ply >= kQueenDeadlinePly) pieces = {QueenOf(color_)};
    sink_.Place(pieces, terrain_.rim() - terrain_.ToppedBy(Opponent(color_)).Adjacent());
  }

  void GenerateAbilities(Piece actor, KindSet kinds) {
    if (kinds.Meets(kAbleTo<Ability::kCarry>.kinds)) GenerateCarries(actor);
    if ((kinds - kStandardKinds).empty()) [[likely]] {
      return;
    }
    if (kinds.Meets(kAbleTo<Ability::kPull>.kinds)) {
      sink_.Act(Verb::kPull, actor, PullTargets(position_, actor, terrain_.liftable()));
    }
    if (kinds.Meets(kAbleTo<Ability::kSwap>.kinds)) {
      sink_.Act(Verb::kSwap, actor, SwapTargets(position_, actor));
    }
    if (kinds.Meets(kAbleTo<Ability::kPush>.kinds)) {
      sink_.Act(Verb::kPush, actor, PushTargets(position_, actor, terrain_.liftable()));
    }
  }

  void GenerateCarries(Piece actor) {
    const Board reach = Traveller<Board>(terrain_, actor).ClimbsFromTop();
    PieceSet pieces = reach.TopPieces(position_) & terrain_.liftable() & position_.single();
    if (is_to_move()) pieces.Remove(position_.last_mover());
    sink_.Carry(pieces, reach - terrain_.occupied());
  }

  template <Travel... kTravels>
  void GenerateTravelBy(PieceSet travellers) {
    (GenerateTravelOf<kTravels>(travellers & kTravelsBy<kTravels>.pieces), ...);
  }
  template <Travel kTravel>
  void GenerateTravelOf(PieceSet pieces) {
    for (const Piece piece : pieces) {
      sink_.Travel(piece, Traveller<Board>(terrain_, piece).template Destinations<kTravel>());
    }
  }

  void GenerateOwnTravel(PieceSet travellers) {
    // Whatever stands on another piece is a Beetle.
    GenerateTravelOf<Travel::kSlideOrClimb>(
        travellers & (kTravelsBy<Travel::kSlideOrClimb>.pieces | position_.raised()));
    GenerateTravelBy<Travel::kAnySlides, Travel::kOneSlide, Travel::kThreeSlides, Travel::kLineJump,
                     Travel::kThreeClimbs>(travellers);
    if (travellers.Meets(kExtraPieces)) [[unlikely]] {
      GenerateTravelBy<Travel::kDiagonalJump, Travel::kKnightJump, Travel::kShortJump>(travellers);
    }
  }

  template <Travel... kTravels>
  static Board DestinationsAs(const Traveller<Board>& traveller, KindSet kinds) {
    return ((kinds.Meets(kTravelsBy<kTravels>.kinds) ? traveller.template Destinations<kTravels>()
                                                     : Board{}) |
            ...);
  }

  void GenerateCopiedTravel(Piece copier, KindSet kinds) {
    const Traveller<Board> traveller(terrain_, copier);
    // An Ant's destinations include those of fewer slides.
    Board cells = kinds.Meets(kTravelsBy<Travel::kAnySlides>.kinds)
                      ? traveller.template Destinations<Travel::kAnySlides>()
                      : DestinationsAs<Travel::kOneSlide, Travel::kThreeSlides>(traveller, kinds);
    cells |= DestinationsAs<Travel::kSlideOrClimb, Travel::kLineJump, Travel::kThreeClimbs>(
        traveller, kinds);
    if (!(kinds - kStandardKinds).empty()) [[unlikely]] {
      cells |= DestinationsAs<Travel::kDiagonalJump, Travel::kKnightJump, Travel::kShortJump>(
          traveller, kinds);
    }
    sink_.Travel(copier, cells);
  }

  const Terrain<Board>& terrain_;
  const Position& position_;
  Color color_;
  Sink& sink_;
};

}  // namespace waggle::WAGGLE_ISA

#endif  // WAGGLE_ENGINE_MOVEGEN_TURN_H_
