#include "tests/engine/playout.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "engine/movegen.h"

namespace waggle {
namespace {

constexpr PieceSet kClimbers = PiecesOf(KindSet{Kind::kBeetle, Kind::kMosquito, Kind::kEcho});

// How often `matches(cell, direction)` holds, over the occupied cells.
template <typename Matches>
int CountAround(const Position& position, Matches matches) {
  int count = 0;
  for (const Piece piece : position.on_top()) {
    for (const Direction direction : kDirections) {
      count += matches(position.CellOf(piece), direction) ? 1 : 0;
    }
  }
  return count;
}

int CountTriangles(const Position& position) {
  return CountAround(position,
                     [&](Cell cell, Direction direction) {
                       return position.IsOccupied(Neighbor(cell, direction)) &&
                              position.IsOccupied(Neighbor(cell, Turn(direction, 1)));
                     }) /
         3;
}

// The pairs of cells, both at least `height` high, that flank a step between two lower cells.
int CountGates(const Position& position, int height) {
  return CountAround(
             position,
             [&](Cell cell, Direction direction) {
               const Cell left = Neighbor(cell, direction);
               const Cell right = Neighbor(cell, Turn(direction, 1));
               const Cell across = left + right - cell;
               return std::max(position.HeightAt(left), position.HeightAt(right)) < height &&
                      std::min(position.HeightAt(cell), position.HeightAt(across)) >= height;
             }) /
         2;
}

// How many values the hive spans of a coordinate that changes along `direction`.
int Extent(const Position& position, Direction direction) {
  const Cell step = Step(direction);
  int least = std::numeric_limits<int>::max();
  int most = std::numeric_limits<int>::min();
  for (const Piece piece : position.on_top()) {
    const Cell cell = position.CellOf(piece);
    least = std::min(least, step.x() != 0 ? cell.x() : cell.y());
    most = std::max(most, step.x() != 0 ? cell.x() : cell.y());
  }
  return most - least + 1;
}

std::vector<Move> BestLiked(Position& position, const std::vector<Move>& moves,
                            const Taste& taste) {
  std::vector<Move> best;
  int best_liking = std::numeric_limits<int>::min();
  for (const Move move : moves) {
    const Position::Undo undo = position.Make(move);
    const int liking = taste(position);
    position.Unmake(move, undo);
    if (liking > best_liking) best.clear();
    best_liking = std::max(best_liking, liking);
    if (liking == best_liking) best.push_back(move);
  }
  return best;
}

bool IsPull(Move move) { return move.verb() == Verb::kPull; }

Move ChooseMove(const Position& start, const Taste& taste, Random& random) {
  const auto one_in = [&](size_t odds) { return RandomBelow(random, odds) == 0; };
  Position position = start;
  const std::vector<Move> moves = LegalMoves(position);
  std::vector<Move> choices = moves;
  // The chance to pull is rare, so it is taken far more often than other chances.
  if (one_in(2) && std::ranges::any_of(moves, IsPull)) {
    std::erase_if(choices, std::not_fn(IsPull));
  } else if (one_in(12)) {
    std::erase_if(choices, [&](Move move) {
      return !move.has_target() && ColorOf(move.piece()) == position.side_to_move();
    });
  } else if (!one_in(12)) {
    choices = BestLiked(position, moves, taste);
  }
  if (choices.empty()) choices = moves;
  return choices[RandomBelow(random, choices.size())];
}

}  // namespace

int AnyHive(const Position& /*position*/) { return 0; }

// By Euler's formula.
int CountHoles(const Position& position) {
  const int pairs = CountAround(position,
                                [&](Cell cell, Direction direction) {
                                  return position.IsOccupied(Neighbor(cell, direction));
                                }) /
                    2;
  return 1 - position.on_top().size() + pairs - CountTriangles(position);
}

int Rings(const Position& position) { return 2 * CountHoles(position) - CountTriangles(position); }

int Gates(const Position& position) { return CountGates(position, 1); }

int OneTallStack(const Position& position) {
  // Other pieces would only pin the climbers or surround a queen.
  int liking = -(position.on_board() - kClimbers).size();
  for (const Piece climber : kClimbers& position.on_board()) {
    const int distance = Distance(position.CellOf(climber), kFirstCell);
    liking += kMaxPieces - distance + (distance == 0 ? position.LevelOf(climber) : 0);
  }
  return liking;
}

int CrowdedStacks(const Position& position) {
  return (kClimbers & position.on_board()).size() + position.raised().size() +
         CountGates(position, 2) + CountGates(position, 3);
}

int Sieges(const Position& position) {
  int neighbors = 0;
  for (const Piece queen : PiecesOf(Kind::kQueen) & position.on_board()) {
    neighbors += position.OccupiedNeighborCount(position.CellOf(queen));
  }
  return neighbors;
}

Taste Extents(Direction along, std::vector<int> extents, int plies_each) {
  return [along, extents = std::move(extents), plies_each](const Position& position) {
    const int wanted = extents[position.ply() / plies_each % extents.size()];
    return -std::abs(Extent(position, along) - wanted);
  };
}

Game PlayOut(GameType type, const Taste& taste, int plies, Random& random) {
  Game game(type);
  while (game.ply() < plies && !game.position().IsOver()) {
    game.Play(ChooseMove(game.position(), taste, random));
  }
  return game;
}

}  // namespace waggle
