#include "uhp/server/session.h"

#include <algorithm>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/notation.h"
#include "engine/status_macros.h"
#include "uhp/cli/flag.h"
#include "uhp/cli/output.h"
#include "uhp/server/limits_parser.h"
#include "uhp/server/replies.h"
#include "uhp/text/board_text.h"
#include "uhp/text/words.h"

namespace waggle {

absl::Status Session::SetOptions(const ServerOptions& options) {
  WAGGLE_RETURN_IF_ERROR(searcher_.SetOptions(options.search));
  options_ = options;
  return absl::OkStatus();
}

void Session::Ponder() {
  if (!options_.ponder || !has_game_ || game_.position().IsOver()) return;
  const std::atomic<bool>& has_request = inbox_.BeginPondering();
  if (!has_request) searcher_.Search(game_, {}, &has_request);
}

absl::Status Session::Answer(const Request& request) {
  Reply reply = Dispatch(request);
  std::string text =
      reply.ok() ? *std::move(reply) : absl::StrCat("err ", reply.status().message(), "\n");
  text += "ok\n";
  inbox_.EndRequest();
  last_reply_ = Now();  // Before the client can start its clock again.
  output_status_.Update(WriteOutput(output_, text));
  return output_status_;
}

Session::Reply Session::Dispatch(const Request& request) {
  if (request.too_long) {
    return absl::OutOfRangeError(
        absl::StrCat("the line is longer than the limit of ", kMaxLineMib, " MiB"));
  }
  WAGGLE_ASSIGN_OR_RETURN(const Command* command, FindCommand(request.command));
  if (command->arguments.empty() && !request.arguments.empty()) {
    return absl::InvalidArgumentError(absl::StrCat(command->name, " takes no arguments"));
  }
  if (command->needs != Needs::kNothing && !has_game_) {
    return absl::FailedPreconditionError("there is no game; start one with `newgame`");
  }
  if (command->needs == Needs::kUnfinishedGame && game_.position().IsOver()) {
    return absl::FailedPreconditionError(
        absl::StrCat("the game is over: ", GameStateName(game_.state())));
  }
  return (this->*command->answer)(request);
}

Session::Reply Session::Info(const Request& /*request*/) { return FormatInfo(); }

Session::Reply Session::NewGame(const Request& request) {
  WAGGLE_ASSIGN_OR_RETURN(game_,
                          request.arguments.empty() ? Game() : ParseGameString(request.arguments));
  has_game_ = true;
  searcher_.NewGame();
  return GameChanged();
}

Session::Reply Session::Play(const Request& request) {
  const std::string& move = request.command == "pass" ? request.command : request.arguments;
  if (move.empty()) return absl::InvalidArgumentError("play needs a move; see `help play`");
  const absl::Status status = game_.Play(move);
  if (absl::IsInvalidArgument(status)) return absl::StrCat("invalidmove ", status.message(), "\n");
  WAGGLE_RETURN_IF_ERROR(status);
  return GameChanged();
}

Session::Reply Session::ValidMoves(const Request& /*request*/) {
  return FormatValidMoves(game_.position());
}

Session::Reply Session::BestMove(const Request& request) {
  WAGGLE_ASSIGN_OR_RETURN(SearchLimits limits, ParseSearchLimits(request.arguments));
  // Time spent waiting behind another command is not this move's.
  limits.start = std::max(request.arrival, last_reply_);
  std::atomic<bool>& stop = inbox_.BeginSearch(request, limits.is_unlimited());
  ProgressCallback on_progress;
  if (options_.report_progress) {
    on_progress = [&](const SearchReport& report) {
      WriteEarly(FormatProgressLines(game_.position(), report), stop);
    };
  }
  best_line_ = searcher_.Search(game_, limits, &stop, on_progress).lines.front().moves;
  if (limits.is_unlimited()) inbox_.AwaitStop();
  return FormatMove(game_.position(), best_line_.front()) + "\n";
}

Session::Reply Session::Undo(const Request& request) {
  if (game_.ply() == 0) return absl::FailedPreconditionError("there is no move to undo");
  int count = 1;
  if (!request.arguments.empty()) {
    const Flag::Range played = {1, static_cast<double>(game_.ply())};
    WAGGLE_RETURN_IF_ERROR(ReadNumber(request.arguments, played, count));
  }
  for (; count > 0; --count) game_.Undo();
  return GameChanged();
}

Session::Reply Session::Options(const Request& request) {
  if (request.arguments.empty()) return FormatOptions(options_);
  absl::string_view rest = request.arguments;
  const absl::string_view verb = TakeWord(rest);
  const absl::string_view name = TakeWord(rest);
  if (absl::EqualsIgnoreCase(verb, "set") && !rest.empty()) {
    ServerOptions changed = options_;
    WAGGLE_RETURN_IF_ERROR(SetOption(changed, name, rest));
    WAGGLE_RETURN_IF_ERROR(SetOptions(changed));
  } else if (!absl::EqualsIgnoreCase(verb, "get") || name.empty() || !rest.empty()) {
    return absl::InvalidArgumentError("expected `options get NAME` or `options set NAME VALUE`");
  }
  return FormatOption(options_, name);
}

Session::Reply Session::CountLeaves(const Request& request) {
  absl::string_view rest = request.arguments;
  const bool is_unlimited = rest.empty();
  const bool divide = absl::EqualsIgnoreCase(TakeWord(rest), "divide");
  if (!divide) rest = request.arguments;
  int depth = kMaxPerftDepth;
  if (!is_unlimited) {
    const Flag::Range depths = {0, kMaxPerftDepth};
    WAGGLE_RETURN_IF_ERROR(ReadNumber(rest, depths, depth));
  }
  std::atomic<bool>& stop = inbox_.BeginSearch(request, is_unlimited);
  return divide ? DivideLeaves(depth, stop) : CountEachDepth(depth, stop);
}

Session::Reply Session::DivideLeaves(int depth, const std::atomic<bool>& stop) const {
  WAGGLE_ASSIGN_OR_RETURN(const PerftResult result, RunPerft(depth, stop));
  if (result.stopped) return absl::CancelledError("perft was stopped before it had the counts");
  return FormatPerftDivision(game_.position(), result);
}

Session::Reply Session::CountEachDepth(int last_depth, std::atomic<bool>& stop) {
  // A quicker depth takes less time than waking the client, and the next is over in a moment too.
  constexpr absl::Duration kWorthWriting = absl::Microseconds(100);
  std::string lines;
  for (int depth = 0; depth <= last_depth; ++depth) {
    const Instant start = Now();
    WAGGLE_ASSIGN_OR_RETURN(const PerftResult result, RunPerft(depth, stop));
    if (result.stopped) break;
    const absl::Duration elapsed = Since(start);
    lines += FormatPerftLine(depth, result.leaves, elapsed);
    if (elapsed > kWorthWriting && depth < last_depth) WriteEarly(std::exchange(lines, ""), stop);
  }
  return lines;
}

absl::StatusOr<PerftResult> Session::RunPerft(int depth, const std::atomic<bool>& stop) const {
  return Perft(game_.position(), depth,
               {.threads = options_.search.threads,
                .instruction_set = options_.search.instruction_set,
                .stop = &stop});
}

Session::Reply Session::PrincipalVariation(const Request& /*request*/) {
  if (best_line_.empty()) {
    return absl::FailedPreconditionError("there has been no `bestmove` since the game changed");
  }
  return absl::StrJoin(FormatLine(game_.position(), best_line_), "\n") + "\n";
}

Session::Reply Session::Evaluate(const Request& /*request*/) {
  return FormatEvaluation(StaticScore(game_.position()));
}

Session::Reply Session::Show(const Request& /*request*/) { return FormatPosition(game_); }

std::string Session::GameChanged() {
  best_line_.clear();
  return FormatGameString(game_) + "\n";
}

void Session::WriteEarly(absl::string_view lines, std::atomic<bool>& stop) {
  output_status_.Update(WriteOutput(output_, lines));
  if (!output_status_.ok()) stop = true;
}

}  // namespace waggle
