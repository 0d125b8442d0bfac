// Moves, and a list that holds all the moves of any position.

#ifndef WAGGLE_ENGINE_MOVE_H_
#define WAGGLE_ENGINE_MOVE_H_

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "engine/hex.h"
#include "engine/piece.h"

namespace waggle {

// kMove covers both travelling and being carried, which are written alike.
enum class Verb : uint8_t { kPass, kPlace, kMove, kPull, kSwap, kPush };

// `Move()` is the pass.
class Move {
 public:
  Move() = default;
  // To place or move: the piece that changes cells, and where it ends. To pull, swap or push: the
  // actor, and the cell of its target.
  constexpr Move(Verb verb, Piece piece, Cell cell)
      : cell_(cell), piece_(piece), verb_(verb), padding_(0) {}
  static constexpr Move Pass() { return {Verb::kPass, Piece::kNone, Cell(0, 0)}; }

  constexpr Verb verb() const { return verb_; }
  constexpr Piece piece() const { return piece_; }
  constexpr Cell cell() const { return cell_; }
  constexpr bool is_pass() const { return verb_ == Verb::kPass; }
  // Whether cell() names a target rather than a destination.
  constexpr bool has_target() const { return verb_ >= Verb::kPull; }
  // Distinct for distinct moves: an order that is the same on every machine.
  constexpr uint64_t bits() const { return std::bit_cast<uint64_t>(*this); }

  constexpr bool operator==(const Move& other) const { return bits() == other.bits(); }
  constexpr bool operator<(const Move& other) const { return bits() < other.bits(); }

 private:
  alignas(uint64_t) Cell cell_;
  Piece piece_;
  Verb verb_;
  [[maybe_unused]] uint16_t padding_;  // Zero, so that moves compare as one word.
};

// A hive's first cell has six empty neighbours, and each further cell adds at most two.
inline constexpr int kMaxCellsAroundHive = 2 * kMaxPieces + 4;
// An ability belongs to its own kind, the Mosquito and the Echo.
inline constexpr int kMaxActorsPerAbility = 3;
// Each of the mover's pieces ends beside the hive or on a neighbour. An actor carries at most three
// pieces to three cells, pulls and pushes in six directions, and swaps with its fellows.
inline constexpr int kMaxMoves =
    kMaxPiecesPerColor * (kMaxCellsAroundHive + kDirectionCount) +
    kMaxActorsPerAbility * (3 * 3 + 2 * kDirectionCount + kMaxPiecesPerColor - 1);

// Declare it as `MoveList moves;`, which leaves the storage untouched.
class MoveList {  // NOLINT(cppcoreguidelines-pro-type-member-init)
 public:
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move operator[](size_t index) const { return moves_[index]; }
  Move* begin() { return moves_.data(); }
  Move* end() { return moves_.data() + size_; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

  void Add(Move move) { moves_[size_++] = move; }
  // Makes the list end at `end`, after the caller has written or dropped moves in place.
  void SetEnd(const Move* end) { size_ = static_cast<size_t>(end - moves_.data()); }

 private:
  // Vector code writes whole registers of moves past the end.
  static constexpr int kSpareMoves = 64;

  size_t size_ = 0;
  std::array<Move, kMaxMoves + kSpareMoves> moves_;
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_MOVE_H_
