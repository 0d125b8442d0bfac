#include "uhp/play/game_loop.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/status_macros.h"
#include "search/limits.h"
#include "search/searcher.h"
#include "uhp/cli/console.h"
#include "uhp/cli/output.h"
#include "uhp/play/display.h"
#include "uhp/play/keyboard.h"
#include "uhp/play/session.h"

namespace waggle {
namespace {

// How often the clocks and Ctrl-C are looked at.
constexpr absl::Duration kTick = absl::Milliseconds(50);
// A hint is on the player's time, so it takes no more than a small share of what is left.
constexpr absl::Duration kHintTime = absl::Seconds(1);
constexpr int kHintsInTimeLeft = 10;

void Welcome(const TimedGame& game, PlaySession& session) {
  session.Say(
      absl::StrCat("This is ", FormatGameType(game.game().type()), ". New to Hive? Type help."));
  if (!game.players().engine) return;
  session.Say(
      absl::StrCat("For an easier or a harder game, type level 1 to level ", kMaxSkillLevel, "."));
}

// A file name as one word of a shell command.
std::string ShellWord(const std::string& name) {
  const bool is_plain = std::ranges::all_of(name, [](char letter) {
    return absl::ascii_isalnum(letter) || absl::StrContains("-_./", letter);
  });
  return is_plain ? name : absl::StrCat("'", absl::StrReplaceAll(name, {{"'", R"('\'')"}}), "'");
}

std::string Farewell(const TimedGame& game, const std::string& file) {
  if (file.empty()) return "";
  const absl::string_view advice =
      game.ending() ? "See where it was decided with: waggle review" : "Resume with: waggle play";
  return absl::StrCat("Saved. ", advice, " ", ShellWord(file), "\n");
}

absl::Status UnsavedError(const TimedGame& game, const absl::Status& cause) {
  return absl::DataLossError(absl::StrCat(cause.message(),
                                          "\nThe game is not saved. Resume it with: waggle play ",
                                          ShellWord(FormatGameString(game.game()))));
}

class GameLoop {
 public:
  GameLoop(TimedGame& game, SaveFiles& files, const EngineSetup& setup)
      : game_(game),
        files_(files),
        setup_(setup),
        session_(game, files, [this] { return FindHint(); }) {}

  absl::Status Run() {
    // A table that is too large is refused now, and not after the player's first move.
    WAGGLE_RETURN_IF_ERROR(SetLevel(game_.players().level));
    if (!game_.ending()) Welcome(game_, session_);
    absl::Status status;
    while (status.ok() && !session_.is_done()) status = TakeStep();
    const absl::Status saved = Save();
    if (status.ok()) status = display_.Show(game_, session_.dialogue());
    if (!saved.ok()) return UnsavedError(game_, saved);
    WAGGLE_RETURN_IF_ERROR(status);
    return Print(Farewell(game_, files_.name()));
  }

 private:
  // One move of the engine's, or one line of the player's.
  absl::Status TakeStep() {
    Dialogue dialogue = session_.dialogue();
    if (const absl::Status saved = Save(); !saved.ok()) {
      dialogue.messages.push_back(absl::StrCat("Not saved: ", saved.message(), ". Try save FILE."));
    }
    WAGGLE_RETURN_IF_ERROR(display_.Show(game_, dialogue));
    // Nobody pays for the time that the disk and the screen took.
    clock_read_ = Now();
    return game_.IsEngineToMove() ? AwaitEngine() : AwaitPlayer();
  }

  absl::Status Save() {
    const bool has_begun = game_.game().ply() > 0 || !files_.name().empty();
    return has_begun ? files_.Save(game_) : absl::OkStatus();
  }

  absl::Status AwaitPlayer() {
    std::optional<InputLine> line;
    while (!line) {
      WAGGLE_RETURN_IF_ERROR(display_.ShowClocks(game_));
      line = keyboard_.ReadLine(kTick);
      RunClock();
      if (game_.IsForfeited()) return absl::OkStatus();
      if (interrupted_ || (!line && keyboard_.is_exhausted())) line = InputLine{.text = "quit"};
    }
    if (line->too_long) {
      return absl::OutOfRangeError(absl::StrCat("a line is longer than ", kMaxLineMib, " MiB"));
    }
    session_.Enter(line->text);
    RunClock();  // For the time that a hint took.
    return absl::OkStatus();
  }

  absl::Status AwaitEngine() {
    WAGGLE_RETURN_IF_ERROR(SetLevel(game_.players().level));
    game_.RestartTurn();
    std::future<SearchReport> report = std::async(std::launch::async, [this, limits = Limits()] {
      return searcher_.Search(game_.game(), limits, &interrupted_);
    });
    absl::Status status;
    while (report.wait_for(absl::ToChronoNanoseconds(kTick)) != std::future_status::ready) {
      RunClock();
      if (status.ok()) status = display_.ShowClocks(game_);
    }
    RunClock();
    if (interrupted_) {
      // It will think afresh when the game is resumed.
      game_.RestartTurn();
      session_.Enter("quit");
    } else if (!game_.ending()) {
      session_.Play(report.get().best_move());
    }
    return status;
  }

  SearchLimits Limits() const {
    SearchLimits limits = game_.clock(game_.side_to_move()).Limits();
    if (setup_.longest_move) {
      limits.move_time =
          std::min(*setup_.longest_move, limits.move_time.value_or(absl::InfiniteDuration()));
    }
    if (limits.is_unlimited()) limits.move_time = kUnhurriedMoveTime;
    return limits;
  }

  absl::StatusOr<Move> FindHint() {
    WAGGLE_RETURN_IF_ERROR(SetLevel(kMaxSkillLevel));
    const absl::Duration left = game_.clock(game_.side_to_move()).Allowance() - game_.time_spent();
    const SearchLimits limits = {.move_time = std::min(kHintTime, left / kHintsInTimeLeft)};
    return searcher_.Search(game_.game(), limits, &interrupted_).best_move();
  }

  absl::Status SetLevel(int level) {
    SearchOptions options = setup_.options;
    options.skill_level = level;
    return searcher_.SetOptions(options);
  }

  void RunClock() {
    const Instant last = std::exchange(clock_read_, Now());
    game_.Spend(absl::FromChrono(clock_read_ - last));
  }

  TimedGame& game_;
  SaveFiles& files_;
  const EngineSetup& setup_;
  const std::atomic<bool>& interrupted_ = CatchInterrupts().raised;
  PlaySession session_;
  Searcher searcher_;
  Keyboard keyboard_;
  Display display_;
  Instant clock_read_;
};

}  // namespace

absl::Status RunGame(TimedGame& game, SaveFiles& files, const EngineSetup& setup) {
  return GameLoop(game, files, setup).Run();
}

}  // namespace waggle
