#include "uhp/play/saved_game.h"

#include <optional>
#include <span>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/time.h"
#include "engine/quote.h"
#include "engine/record/pgn_writer.h"
#include "engine/status_macros.h"
#include "search/options.h"
#include "uhp/cli/flag.h"
#include "uhp/cli/game_clock.h"

namespace waggle {
namespace {

constexpr absl::string_view kVersionTag = "WagglePlay";
constexpr absl::string_view kVersion = "1";
constexpr absl::string_view kEngineSideTag = "WaggleSide";
constexpr absl::string_view kLevelTag = "WaggleLevel";
constexpr absl::string_view kClockTag = "TimeControl";
constexpr absl::string_view kMoveTimeTag = "MoveTime";
constexpr absl::string_view kTurnTimeTag = "TurnTimeUsed";

// Rounded up, so that a game lost on time stays lost.
std::string FormatTimeUsed(absl::Duration time) {
  return absl::StrFormat("%.3fs", absl::ToDoubleSeconds(absl::Ceil(time, absl::Milliseconds(1))));
}

std::optional<absl::Duration> ParseTimeUsed(absl::string_view text) {
  absl::Duration time;
  const bool is_time = absl::ParseDuration(absl::AsciiStrToLower(text), &time) &&
                       time >= absl::ZeroDuration() && time < absl::InfiniteDuration();
  return is_time ? std::optional(time) : std::nullopt;
}

void WritePlayers(const Players& players, Tags& tags) {
  for (const Color color : kColors) {
    tags.Set(ColorName(color),
             players.engine == color ? absl::StrCat("Waggle level ", players.level) : "Human");
  }
  if (!players.engine) return;
  tags.Set(kEngineSideTag, ColorName(*players.engine));
  tags.Set(kLevelTag, absl::StrCat(players.level));
}

void WriteClocks(const TimedGame& game, Tags& tags) {
  const auto& [clock, move_time] = game.control();
  if (clock) tags.Set(kClockTag, FormatClock(*clock));
  if (move_time) tags.Set(kMoveTimeTag, FormatSeconds(*move_time));
  if (clock || move_time) tags.Set(kTurnTimeTag, FormatTimeUsed(game.time_spent()));
}

absl::Status BadTag(const Tags& tags, absl::string_view name) {
  return absl::InvalidArgumentError(
      absl::StrCat("the saved game's ", name, " tag may not be ", Quote(tags.Get(name))));
}

absl::StatusOr<Players> ReadPlayers(const Tags& tags) {
  Players players = {.engine = std::nullopt};
  if (tags.Get(kEngineSideTag).empty()) return players;
  for (const Color color : kColors) {
    if (absl::EqualsIgnoreCase(tags.Get(kEngineSideTag), ColorName(color))) players.engine = color;
  }
  if (!players.engine) return BadTag(tags, kEngineSideTag);
  if (!ReadNumber(tags.Get(kLevelTag), Flag::Range{1, kMaxSkillLevel}, players.level).ok()) {
    return BadTag(tags, kLevelTag);
  }
  return players;
}

absl::StatusOr<TimeControl> ReadControl(const Tags& tags) {
  TimeControl control;
  if (!tags.Get(kClockTag).empty()) {
    WAGGLE_ASSIGN_OR_RETURN(control.clock, ParseClock(tags.Get(kClockTag)));
  }
  if (!tags.Get(kMoveTimeTag).empty()) {
    WAGGLE_ASSIGN_OR_RETURN(control.move_time, ParseSeconds(tags.Get(kMoveTimeTag)));
  }
  return control;
}

// Plays the moves again on the clock, from the first that has a time.
TimedGame ReplayOnClock(const GameRecord& record, const Players& players,
                        const TimeControl& control) {
  const auto time_of = [&record](int ply) {
    const auto comment = record.comments.find(ply + 1);
    return comment == record.comments.end() ? std::nullopt : ParseTimeUsed(comment->second);
  };
  const std::span<const Move> moves = record.game.moves();
  const int count = record.game.ply();
  Game opening(record.game.type());
  while (opening.ply() < count && !time_of(opening.ply())) opening.Play(moves[opening.ply()]);
  TimedGame game(std::move(opening), players, control);
  for (int ply = game.game().ply(); ply < count; ++ply) {
    game.Spend(time_of(ply).value_or(absl::ZeroDuration()));
    game.Play(moves[ply]);
  }
  return game;
}

}  // namespace

std::string FormatSavedGame(const TimedGame& game, absl::string_view date) {
  GameRecord record = {.game = game.game()};
  record.tags.Set("Date", date);
  record.tags.Set("Event", "Casual game");
  record.tags.Set(kVersionTag, kVersion);
  WritePlayers(game.players(), record.tags);
  WriteClocks(game, record.tags);
  if (game.ending()) record.result = game.result();
  if (game.IsForfeited()) {
    record.tags.Set("Termination",
                    game.ending() == GameEnd::kTime ? "time forfeit" : "resignation");
  }
  for (int ply = 0; ply < game.game().ply(); ++ply) {
    if (const auto time = game.TimeOfMove(ply)) record.comments[ply + 1] = FormatTimeUsed(*time);
  }
  return FormatPgn(record);
}

absl::StatusOr<TimedGame> RestoreGame(const GameRecord& record) {
  const Tags& tags = record.tags;
  if (tags.Get(kVersionTag).empty()) {
    return TimedGame(record.game, {.engine = Opponent(record.game.position().side_to_move())});
  }
  if (tags.Get(kVersionTag) != kVersion) {
    return absl::UnimplementedError("the game was saved by a later version of Waggle");
  }
  WAGGLE_ASSIGN_OR_RETURN(const Players players, ReadPlayers(tags));
  WAGGLE_ASSIGN_OR_RETURN(const TimeControl control, ReadControl(tags));
  TimedGame game = ReplayOnClock(record, players, control);
  if (!tags.Get(kTurnTimeTag).empty()) {
    const std::optional<absl::Duration> spent = ParseTimeUsed(tags.Get(kTurnTimeTag));
    if (!spent) return BadTag(tags, kTurnTimeTag);
    game.Spend(*spent);
  }
  if (!game.ending() && record.result == WinFor(Opponent(game.side_to_move()))) game.Resign();
  return game;
}

}  // namespace waggle
