#include "tests/engine/reference_game.h"

#include <algorithm>

namespace waggle::reference {
namespace {

// The step that leads from one cell to another in a straight line.
Cell StepAlongLine(Cell from, Cell to) {
  return *std::ranges::find_if(
      kSteps, [&](Cell step) { return Distance(from + step, to) < Distance(from, to); });
}

// The unbroken line of occupied cells that starts at `first`.
std::vector<Cell> OccupiedLine(const Board& board, Cell first, Cell step) {
  std::vector<Cell> line;
  for (Cell cell = first; board.IsOccupied(cell); cell = cell + step) line.push_back(cell);
  return line;
}

}  // namespace

bool ReferenceGame::HasLost(Color color) const {
  const std::optional<Cell> queen = board_.Find(QueenOf(color));
  return queen && board_.TopsAround(*queen).size() == 6;
}

GameState ReferenceGame::state() const {
  if (ply() == 0) return GameState::kNotStarted;
  if (HasLost(Color::kWhite) && HasLost(Color::kBlack)) return GameState::kDraw;
  if (HasLost(Color::kWhite)) return GameState::kBlackWins;
  if (HasLost(Color::kBlack)) return GameState::kWhiteWins;
  int occurrences = 1;
  for (int earlier = ply() - 2; earlier >= 0; earlier -= 2) {
    if (earlier_boards_[earlier].LooksLike(board_)) ++occurrences;
  }
  return occurrences >= 3 ? GameState::kDraw : GameState::kInProgress;
}

std::set<Move> ReferenceGame::Moves() const {
  std::set<Move> moves;
  if (HasLost(Color::kWhite) || HasLost(Color::kBlack)) return moves;
  const std::vector<Piece> pieces = PlaceablePieces();
  for (const Cell cell : PlaceableCells()) {
    for (const Piece piece : pieces) moves.emplace(Verb::kPlace, piece, cell);
  }
  for (const auto& [cell, stack] : board_.stacks()) {
    if (!MayAct(cell)) continue;
    for (const Kind kind : KindsActedAs(cell)) AddActions(cell, kind, moves);
  }
  if (moves.empty()) moves.insert(Move::Pass());
  return moves;
}

std::vector<Piece> ReferenceGame::PlaceablePieces() const {
  const int turn = ply() / 2 + 1;
  if (turn >= 4 && !board_.Find(QueenOf(player()))) return {QueenOf(player())};
  std::vector<Piece> pieces;
  for (const Kind kind : type_.kinds) {
    if (kind == Kind::kQueen && turn == 1 && !type_.queen_first) continue;
    for (int number = 1; number <= Traits(kind).count; ++number) {
      const Piece piece = MakePiece(player(), kind, number);
      if (board_.Find(piece)) continue;
      pieces.push_back(piece);
      break;
    }
  }
  return pieces;
}

Cells ReferenceGame::PlaceableCells() const {
  if (ply() == 0) return {kFirstCell};
  const auto is_own = [this](Piece piece) { return ColorOf(piece) == player(); };
  Cells cells;
  for (const auto& [occupied, stack] : board_.stacks()) {
    for (const Cell cell : Neighbors(occupied)) {
      if (board_.IsOccupied(cell)) continue;
      if (ply() == 1 || std::ranges::all_of(board_.TopsAround(cell), is_own)) cells.insert(cell);
    }
  }
  return cells;
}

bool ReferenceGame::MayAct(Cell cell) const {
  const Piece piece = board_.Top(cell);
  const Piece enemy_guard = MakePiece(Opponent(player()), Kind::kGuard);
  const bool is_guarded = std::ranges::count(board_.TopsAround(cell), enemy_guard) > 0;
  const bool is_resting = KindOf(piece) == Kind::kSleeper && resting_sleepers_.contains(player());
  return ColorOf(piece) == player() && board_.Find(QueenOf(player())) && piece != stunned_ &&
         !is_guarded && !is_resting;
}

std::set<Kind> ReferenceGame::KindsActedAs(Cell cell) const {
  if (!board_.IsSingle(cell)) return {Kind::kBeetle};
  std::set<Kind> reached;
  std::vector<Kind> to_follow = {KindOf(board_.Top(cell))};
  while (!to_follow.empty()) {
    const Kind kind = to_follow.back();
    to_follow.pop_back();
    if (!reached.insert(kind).second) continue;
    if (kind == Kind::kEcho && echoed_kind_) to_follow.push_back(*echoed_kind_);
    if (kind == Kind::kMosquito) {
      for (const Piece neighbor : board_.TopsAround(cell)) to_follow.push_back(KindOf(neighbor));
    }
  }
  return reached;
}

void ReferenceGame::AddActions(Cell cell, Kind kind, std::set<Move>& moves) const {
  if (board_.IsLiftable(cell)) {
    for (const Cell to : Destinations(board_.Without(cell), cell, kind)) {
      moves.emplace(Verb::kMove, board_.Top(cell), to);
    }
  }
  if (kind == Kind::kPillbug) AddCarries(cell, moves);
  if (kind == Kind::kMagnet) AddPulls(cell, moves);
  if (kind == Kind::kSwapper) AddSwaps(cell, moves);
  if (kind == Kind::kPusher) AddPushes(cell, moves);
}

void ReferenceGame::AddCarries(Cell actor, std::set<Move>& moves) const {
  for (const Cell from : Neighbors(actor)) {
    if (!board_.IsSingle(from) || !board_.IsLiftable(from) || board_.Top(from) == last_mover_) {
      continue;
    }
    const Board rest = board_.Without(from);
    for (const Cell to : Neighbors(actor)) {
      if (!board_.IsOccupied(to) && rest.CanClimb(from, actor) && rest.CanClimb(actor, to)) {
        moves.emplace(Verb::kMove, board_.Top(from), to);
      }
    }
  }
}

void ReferenceGame::AddPulls(Cell actor, std::set<Move>& moves) const {
  for (const Cell step : kSteps) {
    bool passes_gate = false;
    Cell target = actor + step;
    for (; !board_.IsOccupied(target) && Distance(actor, target) < kMaxPieces;
         target = target + step) {
      if (board_.OccupiedFlanks(target + step, target) == 2) passes_gate = true;
    }
    if (Distance(actor, target) >= 2 && board_.IsSingle(target) &&
        ColorOf(board_.Top(target)) != player() && board_.IsLiftable(target) && !passes_gate) {
      moves.emplace(Verb::kPull, board_.Top(actor), target);
    }
  }
}

void ReferenceGame::AddSwaps(Cell actor, std::set<Move>& moves) const {
  for (const auto& [cell, stack] : board_.stacks()) {
    if (cell != actor && board_.IsSingle(cell) && ColorOf(stack.back()) == player()) {
      moves.emplace(Verb::kSwap, board_.Top(actor), cell);
    }
  }
}

void ReferenceGame::AddPushes(Cell actor, std::set<Move>& moves) const {
  for (const Cell step : kSteps) {
    const std::vector<Cell> line = OccupiedLine(board_, actor + step, step);
    const auto can_advance = [&](Cell cell) {
      return board_.IsSingle(cell) && board_.OccupiedFlanks(cell, cell + step) < 2;
    };
    if (!line.empty() && line.size() <= 3 && std::ranges::all_of(line, can_advance) &&
        can_advance(actor) && board_.IsLiftable(actor)) {
      moves.emplace(Verb::kPush, board_.Top(actor), line.front());
    }
  }
}

std::optional<Piece> ReferenceGame::Rearrange(Move move) {
  if (move.verb() == Verb::kPlace) board_.Put(move.piece(), move.cell());
  if (move.verb() == Verb::kPlace || move.verb() == Verb::kPass) return std::nullopt;

  const Cell from = *board_.Find(move.piece());
  if (move.verb() == Verb::kPull) {
    const Piece pulled = board_.Take(move.cell());
    board_.Put(pulled, from + StepAlongLine(from, move.cell()));
    return pulled;
  }
  board_.Take(from);
  if (move.verb() == Verb::kSwap) board_.Put(board_.Take(move.cell()), from);
  if (move.verb() == Verb::kPush) {
    const Cell step = move.cell() - from;
    std::vector<Cell> line = OccupiedLine(board_, move.cell(), step);
    std::ranges::reverse(line);
    for (const Cell cell : line) board_.Put(board_.Take(cell), cell + step);
  }
  board_.Put(move.piece(), move.cell());
  return move.piece();
}

void ReferenceGame::Play(Move move) {
  const Color mover = player();
  earlier_boards_.push_back(board_);
  last_mover_ = Rearrange(move);

  if (!last_mover_) {
    echoed_kind_.reset();
  } else if (KindOf(*last_mover_) != Kind::kEcho) {
    echoed_kind_ = KindOf(*last_mover_);
  }
  stunned_.reset();
  resting_sleepers_.erase(mover);
  if (move.verb() == Verb::kMove) {
    if (ColorOf(move.piece()) != mover) stunned_ = move.piece();
    if (move.piece() == MakePiece(mover, Kind::kSleeper)) resting_sleepers_.insert(mover);
  }
}

}  // namespace waggle::reference
