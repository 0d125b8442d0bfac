// One client's game and options, and the commands that act on them.

#ifndef WAGGLE_UHP_SERVER_SESSION_H_
#define WAGGLE_UHP_SERVER_SESSION_H_

#include <atomic>
#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/perft.h"
#include "search/limits.h"
#include "search/searcher.h"
#include "uhp/server/inbox.h"
#include "uhp/server/server_options.h"

namespace waggle {

class Session {
 public:
  Session(Inbox& inbox, std::ostream& output) : inbox_(inbox), output_(output) {}

  absl::Status SetOptions(const ServerOptions& options);
  // If pondering is on, searches until the inbox is ready.
  void Ponder();
  // Writes the reply and its `ok`. Fails only if it cannot be written.
  absl::Status Answer(const Request& request);

 private:
  // Whole lines, or the reason for an `err`.
  using Reply = absl::StatusOr<std::string>;

  enum class Needs : uint8_t { kNothing, kGame, kUnfinishedGame };
  struct Command {
    absl::string_view name;
    absl::string_view arguments;  // Empty if it takes none.
    Needs needs;
    Reply (Session::*answer)(const Request&);  // Null for those that the inbox deals with.
    absl::string_view summary;
    absl::string_view example;
    absl::string_view details = {};
  };

  static std::span<const Command> Commands();
  static absl::StatusOr<const Command*> FindCommand(absl::string_view name);
  Reply Dispatch(const Request& request);

  Reply Info(const Request& request);
  Reply NewGame(const Request& request);
  Reply Play(const Request& request);
  Reply ValidMoves(const Request& request);
  Reply BestMove(const Request& request);
  Reply Undo(const Request& request);
  Reply Options(const Request& request);
  Reply CountLeaves(const Request& request);
  Reply PrincipalVariation(const Request& request);
  Reply Evaluate(const Request& request);
  Reply Show(const Request& request);
  Reply Help(const Request& request);

  Reply DivideLeaves(int depth, const std::atomic<bool>& stop) const;
  Reply CountEachDepth(int last_depth, std::atomic<bool>& stop);
  absl::StatusOr<PerftResult> RunPerft(int depth, const std::atomic<bool>& stop) const;
  // Called after each change to the game. Returns its GameString.
  std::string GameChanged();
  // Writes part of a reply ahead of the rest. Once that fails, `stop` is set.
  void WriteEarly(absl::string_view lines, std::atomic<bool>& stop);

  Inbox& inbox_;
  std::ostream& output_;
  absl::Status output_status_;
  Instant last_reply_ = Now();
  ServerOptions options_;
  Searcher searcher_;
  // A client that overlooks a failed `newgame` must not get a move for some other game, so there is
  // none at first.
  bool has_game_ = false;
  Game game_;
  std::vector<Move> best_line_;  // Empty unless the present position has been searched.
};

}  // namespace waggle

#endif  // WAGGLE_UHP_SERVER_SESSION_H_
