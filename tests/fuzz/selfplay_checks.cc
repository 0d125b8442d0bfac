// The reader of self-play files, and the making of examples from what it lets through.

#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "search/train/examples.h"
#include "search/train/selfplay_file.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/support.h"

namespace waggle {
namespace {

// The games before the end or the first error.
std::vector<SelfPlayGame> Read(const std::string& file) {
  std::istringstream input(file);
  absl::StatusOr<SelfPlayReader> reader = SelfPlayReader::Open(input);
  std::vector<SelfPlayGame> games;
  while (reader.ok()) {
    const absl::StatusOr<std::optional<SelfPlayGame>> game = reader->Next();
    Require(reader->whole_bytes() <= file.size(), "whole games end within the file");
    if (!game.ok()) RequireOneLine(game.status().message());
    if (!game.ok() || !*game) break;
    games.push_back(**game);
  }
  return games;
}

// Describes a game that is mostly legal, but may hold any value in any field.
class GameMaker {
 public:
  explicit GameMaker(absl::string_view bytes) : bytes_(bytes) {}

  SelfPlayGame Make() {
    SelfPlayGame game = {.number = TakeByte(bytes_), .type = TakeGameType(bytes_)};
    Position position(game.type);
    if (TakeWhetherWild()) game.type.kinds = KindSet::FromBits(TakeWord() << TakeByte(bytes_) % 16);
    if (TakeWhetherWild()) game.result = static_cast<GameState>(TakeByte(bytes_));
    while (!bytes_.empty()) {
      LabelledMove& label = game.moves.emplace_back();
      const uint8_t flags = TakeByte(bytes_);
      label.is_best = (flags & kIsBest) != 0;
      if ((flags & kHasScore) != 0) label.score = Score(static_cast<int16_t>(TakeWord()));
      is_legal_ &= !position.IsOver();
      label.move =
          position.IsOver() || TakeWhetherWild() ? TakeAnyMove() : TakeLegalMove(bytes_, position);
      if (IsLegal(position, label.move)) position.Make(label.move);
    }
    return game;
  }

  bool is_surely_legal() const { return is_legal_; }

 private:
  static constexpr uint8_t kIsBest = 1;
  static constexpr uint8_t kHasScore = 2;

  bool TakeWhetherWild() {
    const bool is_wild = TakeByte(bytes_) == '!';
    is_legal_ &= !is_wild;
    return is_wild;
  }

  uint32_t TakeWord() {
    const uint32_t high = TakeByte(bytes_);
    return high << 8U | TakeByte(bytes_);
  }

  Move TakeAnyMove() {
    return {static_cast<Verb>(TakeByte(bytes_)), static_cast<Piece>(TakeByte(bytes_)),
            Cell{static_cast<int8_t>(TakeByte(bytes_)), static_cast<int8_t>(TakeByte(bytes_))}};
  }

  absl::string_view bytes_;
  bool is_legal_ = true;
};

void CheckUsable(const SelfPlayGame& game) {
  Position position(game.type);
  for (const LabelledMove& label : game.moves) {
    Require(std::ranges::count(LegalMoves(position), label.move) == 1, "each move read is legal");
    position.Make(label.move);
  }
  ExamplePool pool(/*hindsight=*/0.5);
  pool.Add(game, /*first=*/0, /*stride=*/1);
  for (size_t i = 0; i < pool.size(); ++i) {
    const Example example = pool[i];
    Require(example.winning_chance >= 0 && example.winning_chance <= 1, "a label is a chance");
    Require(example.moves.empty() || example.best_move < example.moves.size(),
            "the best move is one of the moves");
  }
}

}  // namespace

void CheckSelfPlay(absl::string_view input) {
  const std::string header = EncodeSelfPlayHeader("run");
  for (const std::string& start : {std::string(), header}) {
    for (const SelfPlayGame& game : Read(start + std::string(input))) CheckUsable(game);
  }

  GameMaker maker(input);
  const SelfPlayGame made = maker.Make();
  std::string file = header + EncodeSelfPlayGame(made);
  const std::vector<SelfPlayGame> games = Read(file);
  for (const SelfPlayGame& game : games) CheckUsable(game);
  if (maker.is_surely_legal()) Require(games == std::vector{made}, "a written game reads back");
  file.pop_back();
  Require(Read(file).empty(), "a game that was cut short is left out");
}

}  // namespace waggle
