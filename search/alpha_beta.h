// One thread's alpha-beta search of the tree below the root.

#ifndef WAGGLE_SEARCH_ALPHA_BETA_H_
#define WAGGLE_SEARCH_ALPHA_BETA_H_

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/game.h"
#include "engine/movegen.h"
#include "engine/position.h"
#include "engine/survey.h"
#include "search/budget.h"
#include "search/eval/evaluator.h"
#include "search/history.h"
#include "search/move_picker.h"
#include "search/node.h"
#include "search/options.h"
#include "search/parameters.h"
#include "search/repetitions.h"
#include "search/score.h"
#include "search/table.h"

namespace waggle {

class AlphaBeta {
 public:
  explicit AlphaBeta(TranspositionTable& table) : table_(table) {}

  void NewGame() { history_.Clear(); }
  // The arguments must outlive the search, and the options must name a network and parameters.
  void Start(const Game& game, const SearchOptions& options, Budget& budget);

  Score RootStaticScore() { return Evaluate(0, position_.TableKey()); }
  // The root's legal moves, the most promising first.
  std::vector<Candidate> RootCandidates();
  // The score of a move of the root in a search `depth` plies deep. It is only a bound if it lies
  // outside the window, and nothing if is_stopped().
  Score SearchRootMove(const Candidate& candidate, int depth, Window window);
  // The root's move `first`, followed by the best play that the table remembers.
  std::vector<Move> LineAfter(Move first, int max_length);

  bool is_stopped() const { return is_stopped_; }
  uint64_t nodes() const { return nodes_; }

 private:
  // What lasts at one ply while the search is below it, or from one node there to the next.
  struct Frame {
    Move previous;
    Survey survey;
    bool has_survey;
    int own_siege;  // The neighbours of the mover's queen, and of the other.
    int enemy_siege;
    int first_real_ply;  // The ply after the latest null move, or 0.
    std::array<Move, 2> killers;
    RatedMoves moves;
  };

  Score Search(int ply, int depth, Window window, bool expects_cutoff);
  std::optional<Score> ScoreByRule(const Node& node);
  Score Evaluate(int ply, Key key);
  void Assess(Node& node, const std::optional<TableEntry>& entry);
  Move RememberedMove() const;
  bool IsSettledBy(const TableEntry& entry, const Node& node) const;
  std::optional<Move> FinishingMove(int ply);
  bool IsThreatened(int ply);
  std::optional<Score> ScoreWithoutMoving(const Node& node);
  std::optional<Score> ScoreByPassing(const Node& node);
  Score SearchMoves(const Node& node);
  Score SearchMove(const Node& node, const Candidate& candidate);
  bool MayCutCorners(const Node& node) const;
  void RateMoves(int ply);
  void RewardCutoff(const Node& node, Move move, std::span<const Move> failures);
  void Remember(const Node& node, Score score, Bound bound, Move move);

  Position::Undo Descend(int ply, Move move);
  void EnterFrame(int ply);
  const Survey& SurveyAt(int ply);
  const SearchParameters& parameters() const { return *options_->parameters; }

  TranspositionTable& table_;
  const SearchOptions* options_ = nullptr;
  const MoveGenerator* generator_ = nullptr;
  Budget* budget_ = nullptr;
  Position position_;
  Repetitions repetitions_;
  History history_;
  Evaluator evaluator_;
  uint64_t nodes_ = 0;
  int root_depth_ = 0;
  bool is_stopped_ = false;
  // The union leaves them uninitialised, so that only the plies in use take up memory.
  union {
    std::array<Frame, kMaxSearchPly + 3> frames_;
  };
};

}  // namespace waggle

#endif  // WAGGLE_SEARCH_ALPHA_BETA_H_
