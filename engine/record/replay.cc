// Plays a transcript's moves, allowing for the ways in which other programs' rules differ.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/quote.h"
#include "engine/record/reader.h"

namespace waggle {
namespace {

bool IsPass(absl::string_view text) { return absl::EqualsIgnoreCase(text, "pass"); }

// No format but our own can say that the queen may open.
GameType TypeAsPlayed(const Transcript& transcript) {
  GameType type = transcript.type;
  for (const Color color : kColors) {
    if (Index(color) >= transcript.moves.size()) break;
    type.queen_first |= PieceNamedIn(transcript.moves[Index(color)].text) == QueenOf(color);
  }
  return type;
}

// Numbers pieces in the order that they enter, where a file places wG2 before wG1.
class Renumbering {
 public:
  Renumbering() {
    for (size_t i = 0; i < actual_.size(); ++i) actual_[i] = static_cast<Piece>(i);
  }

  bool is_needed() const { return is_needed_; }

  // If `text` places a piece, makes that the next of its kind.
  void NotePlacement(const Position& position, absl::string_view text) {
    const std::optional<Piece> written = PieceNamedIn(text);
    if (!written) return;
    Piece& piece = actual_[Index(*written)];
    const PieceSet fellows =
        position.in_hand() & PiecesOf(KindOf(piece)) & PiecesOf(ColorOf(piece));
    if (!fellows.Has(piece) || fellows.First() == piece) return;
    std::swap(piece, *std::find(actual_.begin(), actual_.end(), fellows.First()));
    is_needed_ = true;
  }

  std::string Apply(std::string text) const {
    for (size_t i = kLettersInPieceName; i < text.size(); ++i) {
      if (!absl::ascii_isdigit(text[i])) continue;
      const absl::StatusOr<Piece> written = ParsePiece(
          absl::string_view(text).substr(i - kLettersInPieceName, kLettersInPieceName + 1));
      if (written.ok()) text[i] = static_cast<char>('0' + NumberOf(actual_[Index(*written)]));
    }
    return text;
  }

 private:
  std::array<Piece, kPieceIdCount> actual_{};
  bool is_needed_ = false;
};

class Replayer {
 public:
  explicit Replayer(Game& game) : game_(game) {}

  // Nearly every move is legal as written, so the allowances are tried only when one is not.
  absl::Status Play(const std::string& text) {
    if (PlayRenumbered(text).ok()) return absl::OkStatus();
    // Programs that pass for a player may do so after the end, or leave the pass out.
    if (game_.position().IsOver() && IsPass(text)) return absl::OkStatus();
    if (IsLegal(game_.position(), Move::Pass())) game_.Play("pass").IgnoreError();
    renumbering_.NotePlacement(game_.position(), text);
    return PlayRenumbered(text);
  }

 private:
  absl::Status PlayRenumbered(const std::string& text) {
    if (!renumbering_.is_needed()) return game_.Play(text);
    return game_.Play(renumbering_.Apply(text));
  }

  Game& game_;
  Renumbering renumbering_;
};

absl::Status DamageError(const Transcript& transcript, const Damage& damage) {
  return absl::InvalidArgumentError(
      absl::StrCat("game ", transcript.number, ", line ", damage.line, ": ", damage.cause));
}

}  // namespace

absl::StatusOr<GameRecord> Replay(const Transcript& transcript) {
  if (transcript.damage) return DamageError(transcript, *transcript.damage);
  GameRecord record = {
      .game = Game(TypeAsPlayed(transcript)), .tags = transcript.tags, .result = transcript.result};
  Replayer replayer(record.game);
  int count = 0;
  const auto keep_comment = [&] {
    const auto comment = transcript.comments.find(count);
    if (comment != transcript.comments.end()) {
      AppendComment(record.comments[record.game.ply()], comment->second);
    }
  };
  keep_comment();
  for (const WrittenMove& move : transcript.moves) {
    ++count;
    if (const absl::Status status = replayer.Play(move.text); !status.ok()) {
      return DamageError(transcript,
                         {move.line, absl::StrCat("move ", count, ", ", Quote(move.text), ": ",
                                                  status.message())});
    }
    keep_comment();
  }
  return record;
}

}  // namespace waggle
