#include "uhp/play/screen.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"

namespace waggle {
namespace {

// Kept for text even when there is less, so that the board keeps its size as messages come and go.
constexpr int kUsualTextLines = 4;
constexpr int kPlayerAndPromptLines = kColorCount + 1;

// Puts as many of the items on each line as fit.
std::string Flow(const std::vector<std::string>& items, absl::string_view gap, int columns) {
  std::string text;
  size_t line_start = 0;
  for (const std::string& item : items) {
    if (text.size() - line_start + gap.size() + item.size() >= static_cast<size_t>(columns) &&
        text.size() > line_start) {
      text += '\n';
      line_start = text.size();
    }
    absl::StrAppend(&text, text.size() > line_start ? gap : "", item);
  }
  return text.empty() ? text : text + '\n';
}

std::string Wrap(absl::string_view paragraph, int columns) {
  return Flow(absl::StrSplit(paragraph, ' ', absl::SkipEmpty()), " ", columns);
}

// Rounded up, so that 0:00 means lost.
std::string FormatTimeLeft(absl::Duration time) {
  time = absl::Ceil(std::max(time, absl::ZeroDuration()), absl::Seconds(1));
  const int64_t minutes = absl::IDivDuration(time, absl::Minutes(1), &time);
  return absl::StrFormat("%2d:%02d", minutes, absl::ToInt64Seconds(time));
}

// The player's clock, then their time for the move, whichever they have.
std::string FormatClocks(const TimedGame& game, Color color) {
  const absl::Duration spent =
      color == game.side_to_move() ? game.time_spent() : absl::ZeroDuration();
  const SearchLimits limits = game.clock(color).Limits();
  std::string text;
  if (limits.clock) absl::StrAppend(&text, FormatTimeLeft(limits.clock->remaining - spent), " ");
  if (limits.move_time) absl::StrAppend(&text, FormatTimeLeft(*limits.move_time - spent), " ");
  return text;
}

std::string FormatName(const Players& players, Color color) {
  if (!players.engine) return std::string(ColorName(color));
  const std::string who = players.engine == color ? absl::StrCat("level ", players.level) : "you";
  return absl::StrFormat("%-16s", absl::StrCat(ColorName(color), " (", who, ")"));
}

std::string FormatPrompt(const TimedGame& game) {
  if (game.IsEngineToMove()) return "Waggle is thinking... ";
  if (game.ending()) return "> ";
  return absl::StrCat(ColorName(game.side_to_move()), ", turn ",
                      game.game().ply() / kColorCount + 1, "> ");
}

}  // namespace

std::string FormatPlayers(const TimedGame& game) {
  std::string text;
  for (const Color color : kColors) {
    const bool is_to_move = !game.ending() && color == game.side_to_move();
    absl::StrAppend(&text, is_to_move ? "> " : "  ", FormatName(game.players(), color), " ",
                    FormatClocks(game, color), " hand: ", FormatHand(game.game().position(), color),
                    "\n");
  }
  return text;
}

Screen LayOut(const TimedGame& game, const Dialogue& dialogue, const BoardStyle& room) {
  constexpr absl::string_view kPhraseGap = "   ";
  const int columns = room.max_columns;
  Screen screen = {.players = FormatPlayers(game), .board = dialogue.page};
  if (dialogue.prompts) screen.prompt = FormatPrompt(game);
  for (const std::string& message : dialogue.messages) screen.messages += Wrap(message, columns);
  const Position& position = game.game().position();
  screen.messages += Flow(DescribeChoices(position, dialogue.menu), kPhraseGap, columns);
  screen.messages += Wrap(dialogue.instruction, columns);
  if (!dialogue.page.empty()) return screen;

  BoardMarks marks = LastMoveMarks(game.game());
  marks.selected = dialogue.menu.selection.piece;
  marks.labels = LabelsOf(position, dialogue.menu);
  const std::string legend = Flow(BoardLegend(position, marks), kPhraseGap, columns);
  const auto text_lines = static_cast<int>(std::ranges::count(legend + screen.messages, '\n'));
  BoardStyle style = room;
  style.max_lines -= kPlayerAndPromptLines + std::max(text_lines, kUsualTextLines);
  screen.board = FormatBoard(position, marks, style) + legend;
  return screen;
}

}  // namespace waggle
