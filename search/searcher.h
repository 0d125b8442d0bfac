// Choosing a move: the search library's front door.

#ifndef WAGGLE_SEARCH_SEARCHER_H_
#define WAGGLE_SEARCH_SEARCHER_H_

#include <atomic>
#include <memory>

#include "absl/status/status.h"
#include "engine/game.h"
#include "engine/position.h"
#include "search/limits.h"
#include "search/options.h"
#include "search/report.h"
#include "search/score.h"

namespace waggle {

// Remembers what it learns from one search for the next, so a search on the opponent's time, whose
// result is dropped, is how it ponders. One call at a time; separate Searchers share nothing.
class Searcher {
 public:
  Searcher();
  ~Searcher();
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;

  const SearchOptions& options() const;
  // Fails, and changes nothing, if one is out of range or there is not the memory for them.
  absl::Status SetOptions(const SearchOptions& options);

  // Forgets all earlier searches, in constant time.
  void NewGame();

  // Searches a position that is not over, until a limit is reached, `stop` is set, or deeper search
  // could change nothing. However soon that is, the report holds a legal move. Without an earlier
  // SetOptions, it throws std::runtime_error if there is not the memory for the default ones.
  SearchReport Search(const Game& game, const SearchLimits& limits,
                      const std::atomic<bool>* stop = nullptr,
                      const ProgressCallback& on_progress = {});

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

// The score without a search, of a position that is not over.
Score StaticScore(const Position& position, InstructionSet set = BestInstructionSet());

}  // namespace waggle

#endif  // WAGGLE_SEARCH_SEARCHER_H_
