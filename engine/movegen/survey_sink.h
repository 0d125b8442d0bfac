// Turning a generator's sets into one player's part of a Survey.

#ifndef WAGGLE_ENGINE_MOVEGEN_SURVEY_SINK_H_
#define WAGGLE_ENGINE_MOVEGEN_SURVEY_SINK_H_

#include <cstdint>

#include "engine/move.h"
#include "engine/movegen/terrain.h"
#include "engine/piece.h"
#include "engine/position.h"
#include "engine/survey.h"

namespace waggle::WAGGLE_ISA {

// For each cell of the small board, the TorusIndex of its neighbours, a byte to a direction.
inline constexpr auto kNeighborIndices = [] {
  std::array<uint64_t, SmallTorus::kCellCount> indices{};
  for (size_t center = 0; center < indices.size(); ++center) {
    for (const Direction direction : kDirections) {
      const Cell cell = Neighbor(CellInWindow<kSmallBoard>(center, Cell(0, 0)), direction);
      indices[center] |= uint64_t{TorusIndex<kSmallBoard>(cell)} << (kByteBits * Index(direction));
    }
  }
  return indices;
}();

template <typename Board>
class SurveySink {
 public:
  SurveySink(const Terrain<Board>& terrain, Color color, Survey& survey)
      : position_(terrain.position()),
        survey_(survey),
        player_(survey.players[Index(color)]),
        pinning_cells_(terrain.lonely() &
                       ((terrain.ToppedBy(Opponent(color)) - terrain.cut_cells()).Adjacent())) {
    player_ = {};
  }

  void Place(PieceSet /*pieces*/, const Board& cells) {
    player_.placement_cells = cells.size();
    player_.placements = ByQueens(cells);
  }
  void Travel(Piece piece, const Board& cells) {
    reached_ |= cells;
    const int count = cells.size();
    survey_.mobile |= PieceSet::FromBits(uint64_t{count != 0} << Index(piece));
    survey_.travellers[Index(piece)] = {static_cast<uint8_t>(count), cells.Meets(pinning_cells_),
                                        ByQueens(cells)};
  }
  void Carry(PieceSet pieces, const Board& cells) {
    if (pieces.empty() || cells.empty()) return;
    player_.carries |= pieces;
    const Survey::ByQueens drops = ByQueens(cells);
    for (const Color queen : kColors) player_.drops[Index(queen)] |= drops[Index(queen)];
  }
  void Act(Verb /*verb*/, Piece /*actor*/, PieceSet targets) { player_.targets |= targets; }
  void Finish() {
    player_.coverable = reached_.TopPieces(position_);
    player_.pinnable = (reached_ & pinning_cells_).Adjacent().TopPieces(position_);
  }

 private:
  Survey::ByQueens ByQueens(const Board& cells) const {
    Survey::ByQueens directions{};
    if constexpr (Board::kCanGather) {
      const auto around = [&](Color color) {
        return kNeighborIndices[position_.small_indices()[Index(QueenOf(color))]];
      };
      using Indices = typename Board::Indices;
      const Vector<uint64_t, sizeof(Indices)> indices = {around(Color::kWhite),
                                                         around(Color::kBlack)};
      directions = As<Survey::ByQueens>(static_cast<uint16_t>(cells.Gather(As<Indices>(indices))));
    } else {
      for (const Color color : kColors) {
        directions[Index(color)] = cells.DirectionsFrom(position_.CellOf(QueenOf(color)));
      }
    }
    return As<Survey::ByQueens>(static_cast<uint16_t>(As<uint16_t>(directions) & placed_queens_));
  }

  // All directions for each queen on the board, as the bits of a ByQueens.
  static uint16_t PlacedQueens(const Position& position) {
    const auto directions = [&](Color color) {
      return position.in_hand().Has(QueenOf(color)) ? DirectionSet() : kAllDirections;
    };
    return As<uint16_t>(Survey::ByQueens{directions(Color::kWhite), directions(Color::kBlack)});
  }

  const Position& position_;
  Survey& survey_;
  Survey::Player& player_;
  uint16_t placed_queens_ = PlacedQueens(position_);
  Board pinning_cells_;
  Board reached_{};
};

}  // namespace waggle::WAGGLE_ISA

#endif  // WAGGLE_ENGINE_MOVEGEN_SURVEY_SINK_H_
