#include "engine/record/sgf_turns.h"

#include <utility>

#include "absl/container/inlined_vector.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/notation.h"

namespace waggle {
namespace {

enum class Action : uint8_t {
  kUnknown,
  kTakeBack,
  kDrop,
  kMove,
  kPass,
  kDone,
  kResign,
  kAcceptDraw,
  kOtherButton,
};

struct SgfVerb {
  absl::string_view text;
  Action action;
  bool ends_turn = false;
};

constexpr std::array<SgfVerb, 19> kVerbs = {{
    {"done", Action::kDone},
    {"dropb", Action::kDrop},
    {"pdropb", Action::kDrop},
    {"pick", Action::kTakeBack},
    {"pickb", Action::kTakeBack},
    {"drop", Action::kTakeBack},
    {"reset", Action::kTakeBack},
    {"move", Action::kMove},
    {"pmove", Action::kMove},
    {"movedone", Action::kMove, true},
    {"pmovedone", Action::kMove, true},
    {"pass", Action::kPass},
    {"passdone", Action::kPass, true},
    {"resign", Action::kResign},
    {"acceptdraw", Action::kAcceptDraw},
    {"offerdraw", Action::kOtherButton},
    {"declinedraw", Action::kOtherButton},
    {"winontime", Action::kOtherButton},
    {"loseontime", Action::kOtherButton},
}};

SgfVerb FindVerb(absl::string_view text) {
  for (const SgfVerb& verb : kVerbs) {
    if (absl::EqualsIgnoreCase(text, verb.text)) return verb;
  }
  return {text, Action::kUnknown};
}

// Old files leave the colour out, so "b1" is a beetle.
absl::StatusOr<Piece> ParseSgfPiece(absl::string_view text, Color color) {
  if (text.size() > 1 && absl::ascii_isalpha(text[1])) return ParsePiece(text);
  return ParsePiece(absl::StrCat(color == Color::kWhite ? "w" : "b", text));
}

// Columns are letters that run east, and rows are numbers that run north-west.
std::optional<Cell> ParseSgfCell(absl::string_view column, absl::string_view row) {
  int row_number = 0;
  if (column.size() != 1 || !absl::SimpleAtoi(row, &row_number)) return std::nullopt;
  return Cell(absl::ascii_toupper(column.front()), 0) - Cell(0, row_number);
}

}  // namespace

void SgfTurns::Act(Color player, absl::string_view action) {
  // The number, the verb, a colour, the piece, the column, the row and the reference.
  constexpr int kMaxWords = 7;
  absl::InlinedVector<absl::string_view, kMaxWords> all_words;
  for (const absl::string_view word : absl::StrSplit(action, ' ', absl::SkipEmpty())) {
    if (all_words.size() == kMaxWords) break;
    all_words.push_back(word);
  }
  std::span<const absl::string_view> words(all_words.data(), all_words.size());
  if (!words.empty() && absl::ascii_isdigit(words.front().front())) words = words.subspan(1);
  const SgfVerb verb = FindVerb(words.empty() ? "" : words.front());
  if (verb.action == Action::kUnknown) return;
  if (choice_ && choice_->player != player && verb.action != Action::kDone) Commit();
  words = words.subspan(1);

  switch (verb.action) {
    case Action::kDrop:
      Drop(player, player, words);
      break;
    case Action::kMove: {
      const bool is_white = !words.empty() && absl::EqualsIgnoreCase(words.front(), "w");
      Drop(player, is_white ? Color::kWhite : Color::kBlack, words.subspan(words.empty() ? 0 : 1));
      break;
    }
    case Action::kPass:
      Pass(player);
      break;
    case Action::kDone:
      Done(player);
      break;
    case Action::kResign:
      choice_ = {.player = player, .result = WinFor(Opponent(player))};
      break;
    case Action::kAcceptDraw:
      choice_ = {.player = player, .result = GameState::kDraw};
      break;
    case Action::kOtherButton:
      choice_ = {.player = player};
      break;
    default:
      choice_.reset();
  }
  if (verb.ends_turn) Commit();
}

void SgfTurns::AddComment(absl::string_view text) {
  AppendComment(comment_, text);
  if (!choice_) Commit();
}

void SgfTurns::Pass(Color player) {
  choice_ = {.player = player, .move = WrittenMove{"pass", transcriber_.scanner().line_number()}};
}

void SgfTurns::Drop(Color player, Color piece_color, std::span<const absl::string_view> words) {
  const std::optional<Cell> cell =
      words.size() > 2 ? ParseSgfCell(words[1], words[2]) : std::nullopt;
  if (!cell) {
    transcriber_.Fail("the move does not give a piece, a column and a row");
    return;
  }
  const absl::StatusOr<Piece> piece = ParseSgfPiece(words[0], piece_color);
  if (!piece.ok()) {
    transcriber_.Fail(std::string(piece.status().message()));
    return;
  }
  if (on_board_.Has(*piece) && cells_[Index(*piece)] == *cell) {
    choice_.reset();  // It was put back.
    return;
  }
  const bool has_reference = words.size() > 3 && words[3] != ".";
  const std::string text =
      absl::StrCat(FormatPiece(*piece), " ", has_reference ? words[3] : ReferenceTo(*cell));
  choice_ = {.player = player,
             .move = WrittenMove{std::string(absl::StripTrailingAsciiWhitespace(text)),
                                 transcriber_.scanner().line_number()},
             .piece = *piece,
             .cell = *cell};
}

// Newer files write a pass as a turn with nothing in it.
void SgfTurns::Done(Color player) {
  const bool is_to_move = transcriber_.transcript().moves.size() % kColorCount == Index(player);
  if (!choice_ && is_to_move) Pass(player);
  Commit();
}

void SgfTurns::Commit() {
  if (choice_ && choice_->move) transcriber_.AddMove(*std::move(choice_->move));
  if (choice_ && choice_->result) transcriber_.SetResult(choice_->result);
  if (choice_ && choice_->piece != Piece::kNone) {
    on_board_.Add(choice_->piece);
    cells_[Index(choice_->piece)] = choice_->cell;
  }
  choice_.reset();
  transcriber_.AddComment(std::exchange(comment_, ""));
}

// A piece in the cell, or else one beside it. Empty for the first move.
std::string SgfTurns::ReferenceTo(Cell cell) const {
  std::string reference;
  for (const Piece piece : on_board_) {
    const Cell from = cells_[Index(piece)];
    if (from == cell) return FormatPiece(piece);
    for (const Direction direction : kDirections) {
      if (Neighbor(from, direction) == cell) reference = FormatSide(piece, direction);
    }
  }
  return reference;
}

}  // namespace waggle
