#include "uhp/match/referee.h"

#include <optional>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/notation.h"
#include "engine/status_macros.h"

namespace waggle {
namespace {

class Referee {
 public:
  Referee(const Game& opening, const std::array<Player*, kColorCount>& players, int max_plies)
      : players_(players), max_plies_(max_plies), record_{.game = opening} {}

  absl::StatusOr<PlayedGame> Play() && {
    const absl::Status status = PlayToTheEnd();
    if (status.ok()) {
      const Ending ending = NaturalEnding().value_or(Ending::kMoveCap);
      record_.result = ending == Ending::kMoveCap ? GameState::kDraw : record_.game.state();
      return PlayedGame{std::move(record_), ending};
    }
    Player& offender = Address(addressed_);
    offender.Kill();
    const std::string what = absl::StrCat(offender.entrant().settings.name, " ", status.message());
    const std::optional<Ending> forfeit = ForfeitOf(status);
    if (!forfeit) return absl::Status(status.code(), what);
    record_.result = WinFor(Opponent(addressed_));
    return PlayedGame{std::move(record_), *forfeit, what};
  }

 private:
  // Notes whom to blame if the next call fails.
  Player& Address(Color color) {
    addressed_ = color;
    return *players_[Index(color)];
  }

  std::optional<Ending> NaturalEnding() const {
    const Game& game = record_.game;
    const bool is_draw = game.state() == GameState::kDraw;
    if (game.position().IsOver()) return is_draw ? Ending::kBothSurrounded : Ending::kSurrounded;
    if (is_draw) return Ending::kRepetition;
    if (game.ply() >= max_plies_) return Ending::kMoveCap;
    return std::nullopt;
  }

  absl::Status PlayToTheEnd() {
    for (Player* player : players_) player->ResetClock();
    for (const Color color : kColors) WAGGLE_RETURN_IF_ERROR(Address(color).NewGame(record_.game));
    while (!NaturalEnding()) WAGGLE_RETURN_IF_ERROR(PlayTurn());
    return absl::OkStatus();
  }

  absl::Status PlayTurn() {
    Game& game = record_.game;
    const Color mover = game.position().side_to_move();
    Player& player = Address(mover);
    const absl::Duration before = player.time_use().total;
    WAGGLE_ASSIGN_OR_RETURN(const Move move, player.ChooseMove(game.position()));
    const std::string text = FormatMove(game.position(), move);
    game.Play(move);
    record_.comments[game.ply()] =
        absl::StrFormat("%.3fs", absl::ToDoubleSeconds(player.time_use().total - before));
    if (NaturalEnding()) return absl::OkStatus();
    // The next to move hears last, so that it gets no time to think off the clock.
    WAGGLE_RETURN_IF_ERROR(player.Play(text));
    return Address(Opponent(mover)).Play(text);
  }

  std::array<Player*, kColorCount> players_;
  int max_plies_;
  GameRecord record_;
  Color addressed_ = Color::kWhite;
};

}  // namespace

absl::StatusOr<PlayedGame> PlayGame(const Game& opening,
                                    const std::array<Player*, kColorCount>& players,
                                    int max_plies) {
  return Referee(opening, players, max_plies).Play();
}

}  // namespace waggle
