#include "engine/game.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/notation.h"
#include "engine/quote.h"
#include "engine/status_macros.h"

namespace waggle {

absl::string_view GameStateName(GameState state) {
  constexpr std::array<absl::string_view, 5> kNames = {"NotStarted", "InProgress", "Draw",
                                                       "WhiteWins", "BlackWins"};
  return kNames[static_cast<size_t>(state)];
}

Game::Game(GameType type) : position_(type) { RecordPosition(); }

GameState Game::state() const {
  if (ply() == 0) return GameState::kNotStarted;
  const bool white_lost = position_.IsSurrounded(Color::kWhite);
  const bool black_lost = position_.IsSurrounded(Color::kBlack);
  if (white_lost != black_lost) return WinFor(white_lost ? Color::kBlack : Color::kWhite);
  const bool is_drawn = white_lost || Occurrences(keys_.back()) >= kOccurrencesForDraw;
  return is_drawn ? GameState::kDraw : GameState::kInProgress;
}

int Game::Occurrences(Key key) const {
  const auto found = occurrences_.find(key);
  return found == occurrences_.end() ? 0 : found->second;
}

void Game::Play(Move move) {
  written_moves_ += ';';
  written_moves_ += FormatMove(position_, move);
  moves_.push_back(move);
  undos_.push_back(position_.Make(move));
  RecordPosition();
}

absl::Status Game::Play(absl::string_view move_text) {
  if (position_.IsOver()) {
    return absl::FailedPreconditionError("the game is over: a queen is surrounded");
  }
  if (ply() >= kMaxGamePlies) {
    return absl::OutOfRangeError(
        absl::StrCat("the game has reached the limit of ", kMaxGamePlies, " plies"));
  }
  WAGGLE_ASSIGN_OR_RETURN(const Move move, ParseMove(position_, move_text));
  Play(move);
  return absl::OkStatus();
}

void Game::Undo() {
  if (--occurrences_[keys_.back()] == 0) occurrences_.erase(keys_.back());
  keys_.pop_back();
  position_.Unmake(moves_.back(), undos_.back());
  undos_.pop_back();
  moves_.pop_back();
  written_moves_.resize(written_moves_.rfind(';'));
}

void Game::RecordPosition() {
  keys_.push_back(position_.repetition_key());
  ++occurrences_[keys_.back()];
}

GameStringParts SplitGameString(absl::string_view text) {
  const auto first_field = [&text] { return text.substr(0, text.find(';')); };
  const auto skip_field = [&] {
    text.remove_prefix(std::min(first_field().size() + 1, text.size()));
  };
  const absl::string_view type = first_field();
  skip_field();
  // The State and the Turn follow from the moves. Either may be missing, and a first move that is
  // misspelt must not pass for one.
  constexpr int kIgnoredFields = 2;
  for (int ignored = 0; ignored < kIgnoredFields; ++ignored) {
    if (!StartsLikeMove(first_field())) skip_field();
  }
  return {.type = type, .moves = text};
}

absl::StatusOr<Game> ParseGameString(absl::string_view text) {
  const GameStringParts parts = SplitGameString(text);
  WAGGLE_ASSIGN_OR_RETURN(const GameType type, ParseGameType(parts.type));
  Game game(type);
  for (const absl::string_view field : absl::StrSplit(parts.moves, ';')) {
    const absl::string_view move_text = absl::StripAsciiWhitespace(field);
    if (move_text.empty()) continue;
    if (const absl::Status status = game.Play(move_text); !status.ok()) {
      return WithContext(absl::StrCat("move ", game.ply() + 1, ", ", Quote(move_text)), status);
    }
  }
  return game;
}

std::string FormatGameString(const Game& game) {
  return absl::StrCat(FormatGameType(game.type()), ";", GameStateName(game.state()), ";",
                      ColorName(game.position().side_to_move()), "[", game.ply() / kColorCount + 1,
                      "]", game.written_moves());
}

}  // namespace waggle
