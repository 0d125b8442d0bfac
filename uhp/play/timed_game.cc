#include "uhp/play/timed_game.h"

#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"

namespace waggle {

TimedGame::TimedGame(Game game, const Players& players, const TimeControl& control)
    : game_(std::move(game)),
      players_(players),
      control_(control),
      clocks_{GameClock(control), GameClock(control)} {}

std::optional<absl::Duration> TimedGame::TimeOfMove(int ply) const {
  const int free_moves = game_.ply() - static_cast<int>(timed_moves_.size());
  if (ply < free_moves) return std::nullopt;
  return timed_moves_[ply - free_moves].time;
}

std::optional<GameEnd> TimedGame::ending() const {
  if (game_.position().IsOver()) return GameEnd::kSurrounded;
  if (game_.state() == GameState::kDraw) return GameEnd::kRepetition;
  if (game_.ply() >= kMaxGamePlies) return GameEnd::kMoveLimit;
  if (time_spent_ > clock(side_to_move()).Allowance()) return GameEnd::kTime;
  if (resigned_) return GameEnd::kResignation;
  return std::nullopt;
}

GameState TimedGame::result() const {
  if (IsForfeited()) return WinFor(Opponent(side_to_move()));
  return ending() == GameEnd::kMoveLimit ? GameState::kDraw : game_.state();
}

void TimedGame::Spend(absl::Duration time) {
  if (!ending()) time_spent_ += time;
}

void TimedGame::Play(Move move) {
  // Whole milliseconds, so that the clocks come out the same from a saved game.
  const absl::Duration time = absl::Floor(time_spent_, absl::Milliseconds(1));
  GameClock& mover = clocks_[Index(side_to_move())];
  timed_moves_.push_back({mover, time});
  mover.Charge(time);
  game_.Play(move);
  RestartTurn();
}

bool TimedGame::TakeBack() {
  const auto was_chosen_by_person = [this](int ply) {
    return players_.engine != kColors[ply % kColorCount] && !game_.moves()[ply].is_pass();
  };
  int ply = game_.ply() - 1;
  while (ply >= 0 && !was_chosen_by_person(ply)) --ply;
  if (ply < 0) return false;
  while (game_.ply() > ply) {
    game_.Undo();
    if (timed_moves_.empty()) continue;
    clocks_[Index(side_to_move())] = timed_moves_.back().clock_before;
    timed_moves_.pop_back();
  }
  RestartTurn();
  return true;
}

std::string DescribeEnding(const TimedGame& game) {
  const std::optional<GameEnd> ending = game.ending();
  if (!ending) return "";
  if (ending == GameEnd::kRepetition) return "Draw by repetition.";
  if (ending == GameEnd::kMoveLimit) return absl::StrCat("Draw after ", kMaxGamePlies, " moves.");
  if (game.result() == GameState::kDraw) return "Draw: both Queens are surrounded.";
  const Color winner = game.result() == GameState::kWhiteWins ? Color::kWhite : Color::kBlack;
  absl::string_view cause = "'s Queen is surrounded.";
  if (ending == GameEnd::kTime) cause = " ran out of time.";
  if (ending == GameEnd::kResignation) cause = " resigned.";
  return absl::StrCat(ColorName(winner), " wins: ", ColorName(Opponent(winner)), cause);
}

}  // namespace waggle
