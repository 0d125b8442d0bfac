#include "uhp/play/session.h"

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/illegal_move.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/quote.h"
#include "search/options.h"
#include "uhp/play/help_text.h"
#include "uhp/play/piece_names.h"
#include "uhp/play/repetition_warning.h"
#include "uhp/text/words.h"

namespace waggle {
namespace {

// With a capital and a full stop, unless it starts with a piece's name, whose case matters.
std::string AsSentence(absl::string_view message) {
  std::string text(message);
  if (!ParsePiece(text.substr(0, text.find(' '))).ok()) text[0] = absl::ascii_toupper(text[0]);
  return text + ".";
}

}  // namespace

PlaySession::PlaySession(TimedGame& game, SaveFiles& files, Adviser adviser)
    : game_(game), files_(files), adviser_(std::move(adviser)) {}

Dialogue PlaySession::dialogue() const {
  Dialogue dialogue = dialogue_;
  if (game_.ending()) dialogue.messages.push_back(DescribeEnding(game_));
  if (is_done()) {
    dialogue.menu = {};
    dialogue.page.clear();
    dialogue.prompts = false;
  } else if (!game_.IsEngineToMove()) {
    dialogue.instruction = Instruction();
  }
  return dialogue;
}

bool PlaySession::MustPass() const { return !game_.ending() && IsLegal(position(), Move::Pass()); }

std::string PlaySession::Instruction() const {
  if (!dialogue_.page.empty()) return "Press Enter to see the board.";
  if (game_.ending()) return "Press Enter to leave, or type undo to try another move.";
  if (unconfirmed_) return "Play it anyway? Type yes or no.";
  if (MustPass()) return "You have no legal move. Press Enter to pass.";
  if (const Menu& menu = dialogue_.menu; !menu.choices.empty()) {
    const size_t count = menu.choices.size();
    return absl::StrCat(menu.question, " Type 1", count > 1 ? absl::StrCat(" to ", count) : "",
                        ", or name another piece.");
  }
  return "Name a piece, such as ant, or type: hint undo rules save resign quit help";
}

void PlaySession::Say(absl::string_view message) { dialogue_.messages.emplace_back(message); }

void PlaySession::Enter(absl::string_view line) {
  const bool was_on_page = !std::exchange(dialogue_.page, "").empty();
  dialogue_.messages.clear();
  if (Answer(line) || RunCommand(line) || (line.empty() && was_on_page)) return;
  if (game_.ending()) {
    has_quit_ = line.empty();
  } else if (!line.empty()) {
    EnterMove(line);
  } else if (MustPass()) {
    Play(Move::Pass());
  } else {
    dialogue_.menu = {};
  }
}

bool PlaySession::Answer(absl::string_view line) {
  const std::optional<Move> move = std::exchange(unconfirmed_, std::nullopt);
  if (!move) return false;
  dialogue_.menu = {};
  const auto abbreviates = [line](absl::string_view word) {
    return !line.empty() && absl::StartsWithIgnoreCase(word, line);
  };
  const absl::StatusOr<Move> retyped = ParseMove(position(), line);
  if (!abbreviates("yes") && !(retyped.ok() && *retyped == *move)) return abbreviates("no");
  Play(*move);
  return true;
}

bool PlaySession::RunCommand(absl::string_view line) {
  struct Command {
    absl::string_view name;
    void (PlaySession::*run)(absl::string_view argument);
    bool takes_argument = false;
  };
  static constexpr std::array<Command, 11> kCommands = {{
      {"help", &PlaySession::Help, true},
      {"?", &PlaySession::Help, true},
      {"hint", &PlaySession::Hint},
      {"level", &PlaySession::Level, true},
      {"quit", &PlaySession::Quit},
      {"exit", &PlaySession::Quit},
      {"resign", &PlaySession::Resign},
      {"rule", &PlaySession::Rules, true},
      {"rules", &PlaySession::Rules, true},
      {"save", &PlaySession::Save, true},
      {"undo", &PlaySession::Undo},
  }};
  absl::string_view argument = line;
  const absl::string_view name = TakeWord(argument);
  for (const Command& command : kCommands) {
    if (!absl::EqualsIgnoreCase(name, command.name)) continue;
    if (command.takes_argument || argument.empty()) {
      (this->*command.run)(argument);
    } else {
      Say(absl::StrCat("Type just ", command.name, ", with nothing after it."));
    }
    return true;
  }
  return false;
}

void PlaySession::EnterMove(absl::string_view line) {
  if (int number = 0; absl::SimpleAtoi(line, &number)) {
    Choose(number);
  } else if (const PieceSet pieces = PiecesNamed(line, game_.side_to_move()); !pieces.empty()) {
    Select(pieces);
  } else if (const absl::StatusOr<Move> move = ParseMove(position(), line); move.ok()) {
    Propose(*move);
  } else if (IsWrittenLikeMove(line)) {
    Say(AsSentence(move.status().message()));
  } else {
    Say(absl::StrCat(Quote(line), " is not a piece, a move or a command. Try ant, or help."));
  }
}

void PlaySession::Choose(int number) {
  const std::vector<Choice>& choices = dialogue_.menu.choices;
  if (choices.empty()) {
    Say("First name a piece, such as ant, to see its numbered moves.");
  } else if (number < 1 || std::cmp_greater(number, choices.size())) {
    Say(absl::StrCat("The numbers go from 1 to ", choices.size(), "."));
  } else if (const auto* selection = std::get_if<Selection>(&choices[number - 1].action)) {
    Open(MenuOf(position(), *selection));
  } else {
    Propose(std::get<Move>(choices[number - 1].action));
  }
}

void PlaySession::Select(PieceSet pieces) {
  Menu menu = MenuOf(position(), pieces);
  if (menu.choices.empty()) {
    dialogue_.menu = {};
    const PieceSet placed = pieces & position().on_board();
    const PieceSet unplaced = pieces - placed;
    for (const Piece piece : unplaced.empty() ? placed : placed | PieceSet{unplaced.First()}) {
      Say(AsSentence(ExplainStuckPiece(position(), piece)));
    }
    Say(RuleOf(KindOf(pieces.First())));
  } else if (position().on_board().empty()) {
    // The first piece has only one place to go, and its name is its move in UHP too.
    Play(std::get<Move>(menu.choices.front().action));
  } else {
    Open(std::move(menu));
  }
}

void PlaySession::Open(Menu menu) {
  const auto [piece, carrier] = menu.selection;
  if (piece != Piece::kNone && carrier == Piece::kNone) Say(RuleOf(KindOf(piece)));
  dialogue_.menu = std::move(menu);
}

void PlaySession::Propose(Move move) {
  std::optional<std::string> warning = WarnOfRepetition(game_, move);
  if (!warning) return Play(move);
  Say(*std::move(warning));
  dialogue_.menu = {};
  unconfirmed_ = move;
}

void PlaySession::Play(Move move) {
  Say(DescribeMove(position(), move));
  game_.Play(move);
  dialogue_.menu = {};
  const Game& game = game_.game();
  if (!game_.ending() && !game_.IsEngineToMove() && game.Occurrences(game.keys().back()) > 1) {
    Say("This position has come up twice. A third time is a draw.");
  }
}

void PlaySession::Help(absl::string_view argument) {
  if (!PiecesNamed(argument, game_.side_to_move()).empty()) return Rules(argument);
  dialogue_.page = HelpPage();
  dialogue_.menu = {};
}

void PlaySession::Hint(absl::string_view /*argument*/) {
  if (game_.ending() || MustPass()) return;
  const absl::StatusOr<Move> move = adviser_();
  if (!move.ok()) return Say(AsSentence(move.status().message()));
  Say("Hint: " + DescribeMove(position(), *move));
  dialogue_.menu = MenuOf(position(), *move);
}

void PlaySession::Level(absl::string_view argument) {
  Players players = game_.players();
  if (!players.engine) return Say("Waggle is not playing in this game.");
  if (!absl::SimpleAtoi(argument, &players.level) || players.level < 1 ||
      players.level > kMaxSkillLevel) {
    return Say(absl::StrCat("Type level and a number, from 1 (a first game) to ", kMaxSkillLevel,
                            " (full strength)."));
  }
  game_.set_players(players);
  Say(absl::StrCat("Waggle now plays at level ", players.level, "."));
}

void PlaySession::Quit(absl::string_view /*argument*/) { has_quit_ = true; }

void PlaySession::Resign(absl::string_view /*argument*/) {
  if (!game_.ending()) game_.Resign();
}

void PlaySession::Rules(absl::string_view argument) {
  if (argument.empty()) {
    dialogue_.page = RulesPage(position().type().kinds);
    dialogue_.menu = {};
    return;
  }
  const PieceSet pieces = PiecesNamed(argument, game_.side_to_move());
  Say(pieces.empty() ? absl::StrCat(Quote(argument), " is not a piece. Type rules to list them.")
                     : RuleOf(KindOf(pieces.First())));
}

void PlaySession::Save(absl::string_view argument) {
  const absl::Status status =
      argument.empty() ? files_.Save(game_) : files_.SaveCopy(game_, std::string(argument));
  Say(status.ok() ? absl::StrCat("Saved in ", argument.empty() ? files_.name() : argument, ".")
                  : absl::StrCat("Not saved: ", status.message(), "."));
}

void PlaySession::Undo(absl::string_view /*argument*/) {
  dialogue_.menu = {};
  Say(game_.TakeBack() ? "Taken back." : "There is no move of yours to take back.");
}

}  // namespace waggle
