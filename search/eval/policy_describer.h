// Finds the policy features of a position's moves. For code compiled once for each instruction set.

#ifndef WAGGLE_SEARCH_EVAL_POLICY_DESCRIBER_H_
#define WAGGLE_SEARCH_EVAL_POLICY_DESCRIBER_H_

#include <array>
#include <cstddef>
#include <cstdint>

#include "search/eval/policy_features.h"
#include "search/eval/scene.h"

namespace waggle::policy_features::WAGGLE_ISA {

class Describer {
 public:
  Describer(const Scene& scene, Move previous)
      : scene_(scene),
        position_(scene.position()),
        mover_(position_.side_to_move()),
        previous_(previous),
        own_siege_(position_.QueenNeighborCount(mover_)),
        enemy_siege_(position_.QueenNeighborCount(Opponent(mover_))),
        own_mobile_(MobileCount(mover_)),
        enemy_mobile_(MobileCount(Opponent(mover_))),
        stage_(Capped<kStageCount>((position_.on_board() & PiecesOf(mover_)).size())) {
    using State = FeatureBlock<1, kColorCount, kKindCount, kFreedomCount>;
    for (const Piece piece : position_.on_board()) {
      states_[Index(piece)] = static_cast<uint8_t>(
          State::At(ColorOf(piece) == mover_, KindOf(piece), scene.FreedomOf(piece)));
    }
  }

  void DescribeTarget(Cell cell, PolicyFeatures::Target& features) const {
    DescribeCell<Target>(cell, position_.TopAt(cell), features.data());
  }

  void DescribeActor(Move move, PolicyFeatures::Actor& features) const {
    const Piece piece = move.piece();
    const bool places = move.verb() == Verb::kPlace;
    features.fill(Blank::At(0));
    Feature* next = features.data();
    *next++ = Role::At(RoleIn(move), KindOf(piece), stage_);
    *next++ = Sieges::At(places, own_siege_, enemy_siege_);
    *next++ = Forces::At(places, own_mobile_, enemy_mobile_);
    *next++ = EscapesOf(places);
    if (places) return;
    *next++ = Peril::At(KindOf(piece), scene_.PerilOf(piece));
    DescribeCell<Origin>(position_.CellOf(piece), position_.Below(piece), next + 1);
    if (!(scene_.survey().mobile & PiecesOf(mover_)).Has(piece)) return;
    const Survey::Traveller& traveller = scene_.survey().travellers[Index(piece)];
    *next = Reach::At(KindOf(piece), ReachOf(traveller.destination_count),
                      !traveller.destinations[Index(Opponent(mover_))].empty());
  }

 private:
  size_t MobileCount(Color color) const {
    return Capped<kMobileCount>((scene_.survey().mobile & PiecesOf(color)).size());
  }

  Feature EscapesOf(bool places) const {
    const Piece own = QueenOf(mover_);
    const Piece enemy = QueenOf(Opponent(mover_));
    return Escapes::At(places, scene_.FreedomOf(own), scene_.DisplacedBy(mover_).Has(own),
                       scene_.FreedomOf(enemy), scene_.DisplacedBy(Opponent(mover_)).Has(enemy));
  }

  // Carrying an enemy piece takes the number that the pass leaves free.
  size_t RoleIn(Move move) const {
    return static_cast<size_t>(ColorOf(move.piece()) == mover_ ? move.verb() : Verb::kPass);
  }

  template <typename Layout>
  void DescribeCell(Cell cell, Piece ground, Feature* next) const {
    const Ring ring(position_, cell);
    const size_t recency = previous_.is_pass()
                               ? kRecencyCount - 1
                               : Capped<kRecencyCount>(Distance(cell, previous_.cell()));
    *next++ = Layout::Attack::At(scene_.ZoneOf(cell, Opponent(mover_)), enemy_siege_);
    *next++ = Layout::Defence::At(scene_.ZoneOf(cell, mover_), own_siege_);
    *next++ = Layout::Shape::At(ring.shape(), recency);
    *next++ = Layout::Ground::At(states_[Index(ground)]);
#pragma GCC unroll 6
    for (const Piece neighbor : ring.pieces) {
      *next++ = Layout::Contact::At(ring.has_one_member(), states_[Index(neighbor)]);
    }
  }

  const Scene& scene_;
  const Position& position_;
  Color mover_;
  Move previous_;
  int own_siege_;
  int enemy_siege_;
  size_t own_mobile_;
  size_t enemy_mobile_;
  size_t stage_;
  std::array<uint8_t, kPieceIdCount> states_{};
};

// Relies on the generator listing the moves of each verb and piece together.
inline void DescribeMoves(const Describer& describer, const MoveList& moves,
                          PolicyFeatures& features) {
  // Numbered without a branch, since whether a cell is new is hard to predict.
  std::array<Cell, PolicyFeatures::kMaxTargets + 1> cells;
  std::array<Move, PolicyFeatures::kMaxActors + 1> firsts;
  size_t cell_count = 0;
  size_t actor_count = 0;
  Move last = Move::Pass();
  PolicyFeatures::Halves* halves = features.move_storage.data();
  for (const Move move : moves) {
    firsts[actor_count] = move;
    actor_count += Move(move.verb(), move.piece(), last.cell()) != last ? 1 : 0;
    last = move;
    uint8_t& number = features.target_numbers[TorusIndex<kLargeBoard>(move.cell())];
    cells[cell_count] = move.cell();
    const auto is_new = static_cast<size_t>(number == 0);
    cell_count += is_new;
    const auto target = static_cast<uint8_t>(number + is_new * cell_count);
    number = target;
    *halves++ = {static_cast<uint8_t>(actor_count - 1), static_cast<uint8_t>(target - 1)};
  }
  for (size_t i = 0; i < actor_count; ++i)
    describer.DescribeActor(firsts[i], features.actor_storage[i]);
  for (size_t i = 0; i < cell_count; ++i) {
    describer.DescribeTarget(cells[i], features.target_storage[i]);
    features.target_numbers[TorusIndex<kLargeBoard>(cells[i])] = 0;
  }
  features.actor_count = actor_count;
  features.target_count = cell_count;
  features.move_count = moves.size();
}

}  // namespace waggle::policy_features::WAGGLE_ISA

#endif  // WAGGLE_SEARCH_EVAL_POLICY_DESCRIBER_H_
