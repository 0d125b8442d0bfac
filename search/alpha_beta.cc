#include "search/alpha_beta.h"

#include <algorithm>

#include "search/selectivity.h"
#include "search/threats.h"

namespace waggle {
namespace {

constexpr int kLastCellCount = kDirectionCount - 1;
// Once a win is known, a shorter one within this many plies is sought without pruning.
constexpr int kExhaustiveWinPlies = 7;
// How many of the moves tried before a cutoff lose history for it.
constexpr size_t kMaxPunishedMoves = 16;

// Counts a forced result's plies from a position that many plies later, or earlier if negative.
Score Rebase(Score score, int plies) {
  if (!score.is_forced()) return score;
  return score.is_win() ? score + plies : score - plies;
}

}  // namespace

void AlphaBeta::Start(const Game& game, const SearchOptions& options, Budget& budget) {
  evaluator_.Use(*options.network, options.instruction_set, game.type());
  options_ = &options;
  generator_ = &GeneratorFor(options.instruction_set);
  budget_ = &budget;
  position_ = game.position();
  repetitions_.Start(game, options.selective);
  nodes_ = 0;
  is_stopped_ = false;
  frames_[0].previous = game.moves().empty() ? Move::Pass() : game.moves().back();
  EnterFrame(0);
  frames_[0].first_real_ply = 0;
  frames_[1].killers = frames_[2].killers = {Move::Pass(), Move::Pass()};
}

std::vector<Candidate> AlphaBeta::RootCandidates() {
  const MovePicker::Hints hints = {FinishingMove(0).value_or(Move::Pass()), RememberedMove()};
  MovePicker picker(position_, *generator_, hints, frames_[0].moves);
  std::vector<Candidate> candidates;
  while (const std::optional<Candidate> candidate = picker.Next([&] { RateMoves(0); })) {
    candidates.push_back(*candidate);
  }
  return candidates;
}

Score AlphaBeta::SearchRootMove(const Candidate& candidate, int depth, Window window) {
  root_depth_ = depth;
  return SearchMove({.ply = 0, .depth = depth, .window = window, .estimate = window.alpha},
                    candidate);
}

std::vector<Move> AlphaBeta::LineAfter(Move first, int max_length) {
  const Position root = position_;
  std::vector<Move> line;
  for (Move move = first; generator_->is_legal(position_, move);) {
    line.push_back(move);
    position_.Make(move);
    const int ply = static_cast<int>(line.size());
    if (ply >= std::min(max_length, kMaxSearchPly) ||
        repetitions_.IsDrawAt(ply, position_.repetition_key(), 0))
      break;
    EnterFrame(ply);
    move = FinishingMove(ply).value_or(RememberedMove());
  }
  position_ = root;
  return line;
}

// A pass if there is none.
Move AlphaBeta::RememberedMove() const {
  const std::optional<TableEntry> entry = table_.Find(position_.TableKey());
  return entry ? entry->move.In(position_) : Move::Pass();
}

Score AlphaBeta::Search(int ply, int depth, Window window, bool expects_cutoff) {
  Node node = {ply, depth, window, expects_cutoff};
  if (++nodes_ % Budget::kNodesPerBatch == 0 && !budget_->Spend(Budget::kNodesPerBatch)) {
    is_stopped_ = true;
  }
  if (const std::optional<Score> score = ScoreByRule(node)) return *score;
  if (options_->selective) {
    if (FinishingMove(node.ply)) return Score::WinIn(node.ply + 1);
    node.is_threatened = IsThreatened(node.ply);
    if (node.is_threatened && node.ply < root_depth_ + parameters().threat_plies) {
      node.depth = std::max(node.depth, 1);
    }
  }
  node.key = position_.TableKey();
  // Leaves stay out of the table: evaluating one takes less time than waiting for memory.
  if (node.depth <= 0 || node.ply >= kMaxSearchPly) return Evaluate(node.ply, node.key);

  std::optional<TableEntry> entry = table_.Find(node.key);
  if (entry) {
    entry->score = Rebase(entry->score, -node.ply);
    if (IsSettledBy(*entry, node)) return entry->score;
    node.table_move = entry->move.In(position_);
  }
  Assess(node, entry);
  frames_[node.ply + 2].killers = {Move::Pass(), Move::Pass()};
  if (const std::optional<Score> score = ScoreWithoutMoving(node)) return *score;
  if (MayCutCorners(node)) node.depth -= UnguidedReduction(parameters(), node);
  return SearchMoves(node);
}

Score AlphaBeta::Evaluate(int ply, Key key) {
  if (const std::optional<Score> score = evaluator_.Recall(key)) return *score;
  return evaluator_.Evaluate(position_, SurveyAt(ply), key);
}

void AlphaBeta::Assess(Node& node, const std::optional<TableEntry>& entry) {
  node.static_score = entry ? entry->static_score : Evaluate(node.ply, node.key);
  const bool knows_better =
      entry && !entry->score.is_forced() && entry->Settles(node.static_score, node.static_score);
  node.estimate = knows_better ? entry->score : node.static_score;
}

// Ends the line at a surrounded queen or a repetition, or where no result could be soon enough.
std::optional<Score> AlphaBeta::ScoreByRule(const Node& node) {
  const bool has_lost = frames_[node.ply].own_siege == kDirectionCount;
  const bool has_won = frames_[node.ply].enemy_siege == kDirectionCount;
  if (has_lost != has_won) return has_won ? Score::WinIn(node.ply) : Score::LossIn(node.ply);
  if (has_lost || repetitions_.IsDrawAt(node.ply, position_.repetition_key(),
                                        frames_[node.ply].first_real_ply)) {
    return Score::Draw();
  }
  if (Score::LossIn(node.ply + 1) >= node.window.beta) return Score::LossIn(node.ply + 1);
  if (Score::WinIn(node.ply + 1) <= node.window.alpha) return Score::WinIn(node.ply + 1);
  return std::nullopt;
}

bool AlphaBeta::IsSettledBy(const TableEntry& entry, const Node& node) const {
  if (!entry.Settles(node.window.alpha, node.window.beta)) return false;
  if (!options_->selective) return entry.depth == node.depth;
  // The best line is always searched, so that it sees repetitions that the entry did not.
  return entry.depth >= node.depth && !node.window.is_open();
}

std::optional<Move> AlphaBeta::FinishingMove(int ply) {
  if (frames_[ply].enemy_siege != kLastCellCount) return std::nullopt;
  return FindFinishingMove(position_, SurveyAt(ply), *generator_, frames_[ply].moves.moves);
}

bool AlphaBeta::IsThreatened(int ply) {
  const Color mover = position_.side_to_move();
  return frames_[ply].own_siege == kLastCellCount &&
         CanFillLastCell(position_, SurveyAt(ply), Opponent(mover));
}

// The score of a node so far above beta that its moves need no search.
std::optional<Score> AlphaBeta::ScoreWithoutMoving(const Node& node) {
  const Score beta = node.window.beta;
  if (!MayCutCorners(node) || node.window.is_open() || node.is_threatened || beta.is_forced() ||
      node.estimate < beta) {
    return std::nullopt;
  }
  // An estimate that no search has confirmed is believed only halfway.
  if (IsFarAboveBeta(parameters(), node)) return beta + (node.estimate - beta) / 2;
  return ScoreByPassing(node);
}

// The null move: a player who stays above beta even after a pass surely does so after a move.
std::optional<Score> AlphaBeta::ScoreByPassing(const Node& node) {
  const Color mover = position_.side_to_move();
  if (!IsWorthPassing(parameters(), node) || frames_[node.ply].first_real_ply == node.ply ||
      position_.in_hand().Has(QueenOf(mover))) {
    return std::nullopt;
  }
  // With few pieces free, having to move may be the very trouble.
  if (!(SurveyAt(node.ply).mobile & PiecesOf(mover)).HasSeveral()) return std::nullopt;

  const Position::Undo undo = Descend(node.ply, Move::Pass());
  frames_[node.ply + 1].first_real_ply = node.ply + 1;
  const int depth = node.depth - 1 - PassingReduction(parameters(), node);
  const Score score = -Search(node.ply + 1, depth, -node.window, !node.expects_cutoff);
  position_.Unmake(Move::Pass(), undo);
  if (score < node.window.beta) return std::nullopt;
  return score.is_win() ? node.window.beta : score;
}

Score AlphaBeta::SearchMoves(const Node& node) {
  Frame& frame = frames_[node.ply];
  MovePicker picker(position_, *generator_, {node.table_move, frame.killers[0], frame.killers[1]},
                    frame.moves);
  std::array<Move, kMaxPunishedMoves> failures;
  Node narrowed = node;
  Score best = -Score::Infinite();
  Move best_move = Move::Pass();
  while (const std::optional<Candidate> candidate = picker.Next([&] { RateMoves(node.ply); })) {
    const auto [move, number, doubt] = *candidate;
    // A loss is only ever claimed after every defence has been tried.
    if (!best.is_loss() && MayCutCorners(narrowed) && IsTooLate(parameters(), narrowed, *candidate))
      break;
    const Score score = SearchMove(narrowed, *candidate);
    if (is_stopped_) return Score::Draw();
    best = std::max(best, score);
    if (score >= node.window.beta) {
      RewardCutoff(node, move,
                   std::span(failures).first(std::min<size_t>(number, failures.size())));
      Remember(node, score, Bound::kAtLeast, move);
      return score;
    }
    if (score > narrowed.window.alpha) {
      narrowed.window.alpha = score;
      best_move = move;
    }
    if (number < std::ssize(failures)) failures[number] = move;
  }
  Remember(node, best, best > node.window.alpha ? Bound::kExact : Bound::kAtMost, best_move);
  return best;
}

// After the first, a move gets a full search only once cheaper ones show that it beats alpha.
Score AlphaBeta::SearchMove(const Node& node, const Candidate& candidate) {
  const auto [move, number, doubt] = candidate;
  const int reduction = MayCutCorners(node) ? Reduction(parameters(), node, candidate) : 0;
  const Position::Undo undo = Descend(node.ply, move);
  const auto search = [&](int depth, Window window, bool expects_cutoff) {
    return is_stopped_ ? Score::Draw() : -Search(node.ply + 1, depth, -window, expects_cutoff);
  };
  const Window probe = Window::Above(node.window.alpha);
  const int depth = node.depth - 1;
  Score score = Score::Infinite();
  if (reduction > 0) score = search(depth - reduction, probe, true);
  if (score > probe.alpha && (number > 0 || !node.window.is_open())) {
    score = search(depth, probe, !node.expects_cutoff);
  }
  if (score > probe.alpha && node.window.is_open()) score = search(depth, node.window, false);
  position_.Unmake(move, undo);
  return score;
}

bool AlphaBeta::MayCutCorners(const Node& node) const {
  const Score alpha = node.window.alpha;
  return options_->selective &&
         !(alpha.is_win() && alpha.plies_to_end() - node.ply <= kExhaustiveWinPlies);
}

void AlphaBeta::RateMoves(int ply) {
  RatedMoves& rated = frames_[ply].moves;
  if (rated.moves.size() == 1) {
    rated.ratings[0] = 0;
    return;
  }
  evaluator_.Prefer(position_, SurveyAt(ply), frames_[ply].previous, rated.moves,
                    rated.ratings.data());
  const Color mover = position_.side_to_move();
  const int weight = parameters().history_weight;
  for (size_t i = 0; i < rated.moves.size(); ++i) {
    rated.ratings[i] += history_.Rating(mover, rated.moves[i]) * weight / History::kLimit;
  }
}

void AlphaBeta::RewardCutoff(const Node& node, Move move, std::span<const Move> failures) {
  std::array<Move, 2>& killers = frames_[node.ply].killers;
  if (killers[0] != move) killers = {move, killers[0]};
  const Color mover = position_.side_to_move();
  const int bonus = parameters().history_bonus * node.depth;
  history_.Reward(mover, move, bonus);
  // A move that failed may only have come too early, so it loses less.
  for (const Move failure : failures) history_.Reward(mover, failure, -bonus / 2);
}

void AlphaBeta::Remember(const Node& node, Score score, Bound bound, Move move) {
  table_.Store(node.key, {.move = StoredMove(position_, move),
                          .score = Rebase(score, node.ply),
                          .static_score = node.static_score,
                          .depth = node.depth,
                          .bound = bound});
}

Position::Undo AlphaBeta::Descend(int ply, Move move) {
  frames_[ply + 1].previous = move;
  frames_[ply + 1].first_real_ply = frames_[ply].first_real_ply;
  const Position::Undo undo = position_.Make(move);
  EnterFrame(ply + 1);
  return undo;
}

void AlphaBeta::EnterFrame(int ply) {
  Frame& frame = frames_[ply];
  frame.has_survey = false;
  frame.own_siege = position_.QueenNeighborCount(position_.side_to_move());
  frame.enemy_siege = position_.QueenNeighborCount(Opponent(position_.side_to_move()));
}

const Survey& AlphaBeta::SurveyAt(int ply) {
  Frame& frame = frames_[ply];
  if (!frame.has_survey) generator_->survey(position_, frame.survey);
  frame.has_survey = true;
  return frame.survey;
}

}  // namespace waggle
