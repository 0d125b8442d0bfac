// The move generator's entry points. This file is compiled once for each instruction set.

#include <algorithm>
#include <cstdint>

#include "engine/move.h"
#include "engine/movegen.h"
#include "engine/movegen/bitboard.h"
#include "engine/movegen/move_writer.h"
#include "engine/movegen/sinks.h"
#include "engine/movegen/survey_sink.h"
#include "engine/movegen/terrain.h"
#include "engine/movegen/turn.h"
#include "engine/position.h"
#include "engine/survey.h"

namespace waggle::WAGGLE_ISA {
namespace {

constexpr PieceSet kEveryPiece = PiecesOf(kAllKinds);

// Returns false, and outputs nothing, if the game is over.
template <typename Board, typename Output>
bool GenerateMoves(const Position& position, PieceSet wanted, Output& output) {
  const Terrain<Board> terrain(position);
  if (terrain.is_over()) return false;
  MergingSink<Board, Output> sink(output);
  TurnGenerator(terrain, position.side_to_move(), sink).Generate(wanted);
  sink.Finish();
  return true;
}

template <typename Board>
struct Counting {
  static int Run(const Position& position) {
    MoveCounter<Board> counter;
    return GenerateMoves<Board>(position, kEveryPiece, counter) ? std::max(counter.count(), 1) : 0;
  }
};

template <typename Board>
struct Listing {
  static void Run(const Position& position, MoveList& moves) {
    MoveWriter<Board> writer(position, moves.begin());
    const bool is_live = GenerateMoves<Board>(position, kEveryPiece, writer);
    moves.SetEnd(writer.end());
    if (is_live && moves.empty()) moves.Add(Move::Pass());
  }
};

template <typename Board>
struct Finding {
  static bool Run(const Position& position, Move move) {
    if (!position.IsOnBoard(move.cell()) || Index(move.piece()) >= kPieceIdCount) return false;
    MoveFinder<Board> finder(position, move);
    return GenerateMoves<Board>(position, {move.piece()}, finder) && finder.found();
  }
};

template <typename Board>
struct Surveying {
  static void Run(const Position& position, Survey& survey) {
    const Terrain<Board> terrain(position);
    survey.liftable = terrain.liftable();
    survey.mobile = {};
#pragma GCC unroll 1
    for (const Color color : kColors) {
      SurveySink<Board> sink(terrain, color, survey);
      TurnGenerator(terrain, color, sink).Generate(kEveryPiece);
      sink.Finish();
    }
  }
};

// Inlining everything keeps the small board in registers. The wide ones do not fit there, and would
// take minutes to compile that way.
template <template <typename> typename Job, typename... Arguments>
[[gnu::flatten, gnu::noinline]] auto OnSmallBoard(const Position& position,
                                                  Arguments... arguments) {
  return Job<Bitboard<kSmallBoard>>::Run(position, arguments...);
}

template <template <typename> typename Job, typename... Arguments>
[[gnu::noinline]] auto OnWideBoard(const Position& position, Arguments... arguments) {
  if (position.board_side() == kMediumBoard) {
    return Job<Bitboard<kMediumBoard>>::Run(position, arguments...);
  }
  return Job<Bitboard<kLargeBoard>>::Run(position, arguments...);
}

// Runs a job on the least board that the hive fits.
template <template <typename> typename Job, typename... Arguments>
auto OnFittingBoard(const Position& position, Arguments... arguments) {
  if (position.board_side() == kSmallBoard) [[likely]] {
    return OnSmallBoard<Job, Arguments...>(position, arguments...);
  }
  return OnWideBoard<Job, Arguments...>(position, arguments...);
}

[[gnu::noinline]] bool MustPass(const Position& position) {
  MoveList moves;
  OnFittingBoard<Listing, MoveList&>(position, moves);
  return !moves.empty() && moves[0].is_pass();
}

bool IsLegalMove(const Position& position, Move move) {
  return move == Move::Pass() ? MustPass(position) : OnFittingBoard<Finding>(position, move);
}

uint64_t CountLeaves(Position& position, int depth) {
  if (depth <= 1) return depth == 1 ? OnFittingBoard<Counting>(position) : 1;
  MoveList moves;
  OnFittingBoard<Listing, MoveList&>(position, moves);
  uint64_t leaves = 0;
  for (const Move move : moves) {
    const Position::Undo undo = position.Make(move);
    leaves += depth == 2 ? OnFittingBoard<Counting>(position) : CountLeaves(position, depth - 1);
    position.Unmake(move, undo);
  }
  return leaves;
}

}  // namespace

extern const MoveGenerator kMoveGenerator = {
    .list = OnFittingBoard<Listing, MoveList&>,
    .count = OnFittingBoard<Counting>,
    .is_legal = IsLegalMove,
    .count_leaves = CountLeaves,
    .survey = OnFittingBoard<Surveying, Survey&>,
};

}  // namespace waggle::WAGGLE_ISA
