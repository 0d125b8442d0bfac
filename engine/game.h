// A game: a position, the moves that led to it, and the result.

#ifndef WAGGLE_ENGINE_GAME_H_
#define WAGGLE_ENGINE_GAME_H_

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/game_type.h"
#include "engine/key.h"
#include "engine/move.h"
#include "engine/position.h"

namespace waggle {

inline constexpr int kMaxGamePlies = 20'000;
// A position is a draw from this occurrence on.
inline constexpr int kOccurrencesForDraw = 3;

enum class GameState : uint8_t { kNotStarted, kInProgress, kDraw, kWhiteWins, kBlackWins };

constexpr bool IsLive(GameState state) {
  return state == GameState::kNotStarted || state == GameState::kInProgress;
}

constexpr GameState WinFor(Color color) {
  return color == Color::kWhite ? GameState::kWhiteWins : GameState::kBlackWins;
}

// The State word of a GameString, such as "WhiteWins".
absl::string_view GameStateName(GameState state);

class Game {
 public:
  explicit Game(GameType type = {});

  GameType type() const { return position_.type(); }
  const Position& position() const { return position_; }
  int ply() const { return position_.ply(); }
  std::span<const Move> moves() const { return moves_; }
  // The repetition key of each position so far, the present one last.
  std::span<const Key> keys() const { return keys_; }
  // The moves in their strictest spelling, each after a semicolon: the tail of the GameString.
  absl::string_view written_moves() const { return written_moves_; }

  // That of the present position. Play may go on after a draw by repetition, and only
  // position().IsOver() ends it for good.
  GameState state() const;
  // How often a position with that repetition key has stood on the board.
  int Occurrences(Key key) const;

  // `move` must be legal.
  void Play(Move move);
  // Plays a written move, unless it is illegal (InvalidArgument), the game is over
  // (FailedPrecondition) or it has reached kMaxGamePlies (OutOfRange).
  absl::Status Play(absl::string_view move_text);
  // There must be a move to take back.
  void Undo();

 private:
  void RecordPosition();

  Position position_;
  std::vector<Move> moves_;
  std::string written_moves_;
  std::vector<Position::Undo> undos_;
  std::vector<Key> keys_;
  std::unordered_map<Key, int> occurrences_;
};

struct GameStringParts {
  absl::string_view type;
  absl::string_view moves;  // With semicolons between them.
};
GameStringParts SplitGameString(absl::string_view text);

// Reads a game type or a GameString, whose State and Turn may be empty, wrong or left out. The
// error gives the number and text of the first bad move.
absl::StatusOr<Game> ParseGameString(absl::string_view text);

std::string FormatGameString(const Game& game);

}  // namespace waggle

#endif  // WAGGLE_ENGINE_GAME_H_
