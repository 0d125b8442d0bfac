#include "uhp/match/player.h"

#include <array>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/notation.h"
#include "engine/quote.h"
#include "engine/status_macros.h"

namespace waggle {
namespace {

// A wait that overruns by this much shows that we were not running ourselves, as after Ctrl-Z.
constexpr absl::Duration kSuspension = absl::Seconds(1);

// The first three codes are a Client's.
constexpr auto kForfeitCodes = std::to_array<std::pair<absl::StatusCode, Ending>>({
    {absl::StatusCode::kUnavailable, Ending::kCrash},
    {absl::StatusCode::kDeadlineExceeded, Ending::kHang},
    {absl::StatusCode::kResourceExhausted, Ending::kFlood},
    {absl::StatusCode::kOutOfRange, Ending::kTime},
    {absl::StatusCode::kInvalidArgument, Ending::kIllegalMove},
    {absl::StatusCode::kAborted, Ending::kDisagreement},
});

absl::Status Forfeit(Ending ending, absl::string_view what) {
  for (const auto& [code, meaning] : kForfeitCodes) {
    if (meaning == ending) return {code, what};
  }
  return absl::InternalError(what);
}

// The move may be followed by ";depth;score".
absl::StatusOr<Move> MoveOf(const Reply& reply, const Position& position) {
  const absl::string_view text = *absl::StrSplit(reply.Answer(), ';').begin();
  if (text.empty()) return Forfeit(Ending::kDisagreement, "gave no move");
  absl::StatusOr<Move> move = ParseMove(position, text);
  if (move.ok()) return move;
  return Forfeit(Ending::kIllegalMove,
                 absl::StrCat("played ", Quote(text), ": ", move.status().message()));
}

}  // namespace

void Player::ResetClock() {
  const EngineSettings& settings = entrant_->settings;
  clock_ = GameClock(settings.limits.time, settings.margin);
  time_use_ = {};
}

absl::Status Player::NewGame(const Game& game) {
  if (entrant_->settings.restart) Quit();
  if (!client_) WAGGLE_RETURN_IF_ERROR(Start());
  return Inform(NewGameCommand(game));
}

absl::StatusOr<Move> Player::ChooseMove(const Position& position) {
  const absl::StatusOr<Reply> reply = Search();
  if (!reply.ok()) return Blame(reply.status());
  absl::StatusOr<Move> move = MoveOf(*reply, position);
  if (!move.ok()) return Blame(move.status());
  return move;
}

absl::Status Player::Play(absl::string_view move_text) {
  return Blame(Inform(absl::StrCat("play ", move_text)));
}

absl::Status Player::Start() {
  WAGGLE_ASSIGN_OR_RETURN(RunningEngine engine, StartEngine(entrant_->settings, cancel_));
  if (engine.greeting.id != entrant_->id) {
    return absl::FailedPreconditionError("has become another program, " + engine.greeting.id);
  }
  client_ = std::move(engine.client);
  return absl::OkStatus();
}

void Player::Quit() {
  if (client_) client_->Quit();
  client_.reset();
}

absl::StatusOr<Reply> Player::Ask(absl::string_view command, absl::Duration timeout) {
  if (!client_) return absl::FailedPreconditionError("is not running");
  WAGGLE_ASSIGN_OR_RETURN(Reply reply, client_->Ask(command, timeout));
  if (const std::optional<absl::string_view> refusal = reply.Refusal()) {
    return Forfeit(Ending::kDisagreement,
                   absl::StrCat("answered ", Quote(command), " with ", Quote(*refusal)));
  }
  if (reply.lines.empty() && client_->has_unread_output()) {
    return Forfeit(Ending::kFlood, "printed replies that were not asked for");
  }
  return reply;
}

absl::Status Player::Inform(absl::string_view command) {
  WAGGLE_ASSIGN_OR_RETURN(const Reply reply, Ask(command, entrant_->settings.reply_timeout));
  claimed_result_ = StateOf(reply);
  if (claimed_result_ && IsLive(*claimed_result_)) claimed_result_.reset();
  return absl::OkStatus();
}

absl::StatusOr<Reply> Player::Search() {
  const EngineSettings& settings = entrant_->settings;
  SearchLimits limits = clock_.Limits();
  limits.depth = settings.limits.depth;
  limits.nodes = settings.limits.nodes;
  const std::string command = BestMoveCommand(limits, entrant_->dialect);
  const bool is_timed = settings.limits.is_timed();
  const absl::Duration allowance = is_timed ? clock_.Allowance() : settings.search_timeout;

  const Instant start = Now();
  absl::StatusOr<Reply> reply = Ask(command, allowance);
  const absl::Duration used = absl::Ceil(Since(start), absl::Microseconds(1));
  time_use_.Add({.moves = 1, .total = used, .longest = used});

  if (used > allowance + kSuspension) return absl::DataLossError("could not be timed");
  const bool is_in_time = clock_.Charge(used);
  if (!is_in_time && (reply.ok() || absl::IsDeadlineExceeded(reply.status()))) {
    return Forfeit(Ending::kTime, absl::StrCat("did not move within ", FormatSeconds(allowance),
                                               " s, the margin included"));
  }
  return reply;
}

// An engine may play on in a game that it calls finished. If it fails to, that is the cause.
absl::Status Player::Blame(const absl::Status& fault) const {
  if (!claimed_result_ || !ForfeitOf(fault)) return fault;
  return Forfeit(Ending::kDisagreement,
                 absl::StrCat("called a live game ", GameStateName(*claimed_result_), ", and then ",
                              fault.message()));
}

bool IsTimingLost(const absl::Status& error) { return absl::IsDataLoss(error); }

std::optional<Ending> ForfeitOf(const absl::Status& error) {
  for (const auto& [code, ending] : kForfeitCodes) {
    if (code == error.code()) return ending;
  }
  return std::nullopt;
}

}  // namespace waggle
