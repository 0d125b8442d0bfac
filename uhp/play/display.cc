#include "uhp/play/display.h"

#include <cstdlib>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "uhp/cli/console.h"
#include "uhp/cli/output.h"
#include "uhp/play/terminal_size.h"
#include "uhp/text/board_text.h"

namespace waggle {
namespace {

constexpr absl::string_view kCursorHome = "\x1b[H";
constexpr absl::string_view kSaveCursor = "\0337";
constexpr absl::string_view kRestoreCursor = "\0338";
constexpr absl::string_view kEraseRestOfLine = "\x1b[K";
constexpr absl::string_view kEraseRestOfScreen = "\x1b[J";

absl::string_view Environment(const char* name) {
  return absl::NullSafeStringView(std::getenv(name));
}

bool TakesEscapes() { return IsTerminal(StandardStream::kOutput) && Environment("TERM") != "dumb"; }

BoardStyle Room(bool color) {
  constexpr int kLogColumns = 80;
  const std::optional<TerminalSize> size = MeasureTerminal();
  if (!size) return {.color = color, .max_columns = kLogColumns};
  return {.color = color, .max_columns = size->columns, .max_lines = size->lines};
}

}  // namespace

Display::Display()
    : color_(TakesEscapes() && Environment("NO_COLOR").empty()),
      redraws_(TakesEscapes() && IsTerminal(StandardStream::kInput)) {}

absl::Status Display::Show(const TimedGame& game, const Dialogue& dialogue) {
  Screen screen = LayOut(game, dialogue, Room(color_));
  // A log gets the engine's move together with the one before it.
  if (!redraws_ && game.IsEngineToMove() && dialogue.prompts) screen = {.prompt = screen.prompt};
  const Screen before = std::exchange(shown_, std::move(screen));
  const auto& [players, board, messages, prompt] = shown_;
  if (redraws_) {
    return Print(absl::StrCat(kCursorHome, kEraseRestOfScreen, players, board, messages, prompt));
  }
  const bool is_new = board != before.board || players != before.players;
  return Print(absl::StrCat(before.prompt.empty() ? "" : "\n", is_new ? players + board : "",
                            messages, prompt));
}

absl::Status Display::ShowClocks(const TimedGame& game) {
  if (!redraws_) return absl::OkStatus();
  std::string players = FormatPlayers(game);
  if (players == shown_.players) return absl::OkStatus();
  shown_.players = std::move(players);
  const std::string line_end = absl::StrCat(kEraseRestOfLine, "\n");
  return Print(absl::StrCat(kSaveCursor, kCursorHome,
                            absl::StrReplaceAll(shown_.players, {{"\n", line_end}}),
                            kRestoreCursor));
}

}  // namespace waggle
