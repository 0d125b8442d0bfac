#include "bench/sample_games.h"

#include "engine/random.h"
#include "tests/engine/playout.h"

namespace waggle {
namespace {

constexpr int kOpeningPlies = 6;
constexpr int kMiddleGamePlies = 50;
constexpr int kWideGamePlies = 100;

// No queen is ever hemmed in, so the game goes on and a search cannot stop early at a win. No
// position stands twice, which some engines take for a draw.
Game QuietGame(GameType type, int plies, Random& random) {
  constexpr int kMostNeighbors = 3;
  constexpr int kTriesBeforeTakingBack = 100;
  Game game(type);
  const auto is_hemmed_in = [&position = game.position()](Color color) {
    return position.QueenNeighborCount(color) > kMostNeighbors;
  };
  for (int tries = 1; game.ply() < plies; ++tries) {
    game.Play(RandomMove(game.position(), random));
    if (is_hemmed_in(Color::kWhite) || is_hemmed_in(Color::kBlack) ||
        game.Occurrences(game.keys().back()) > 1) {
      game.Undo();
      if (tries % kTriesBeforeTakingBack == 0) game.Undo();
    } else {
      tries = 0;
    }
  }
  return game;
}

}  // namespace

Game WideGame(GameType type, int side, Random& random) {
  const Taste longest = Extents(Direction::kEast, {kMaxPieces}, kWideGamePlies);
  while (true) {
    Game game = PlayOut(type, longest, kWideGamePlies, random);
    if (IsLive(game.state()) && game.position().board_side() > side) return game;
  }
}

std::vector<SampleGame> SampleGames(uint64_t seed) {
  Random random = SeededRandom(seed);
  const GameType standard = {.kinds = kStandardKinds};
  const GameType all = {.kinds = kAllKinds};
  return {{"opening", QuietGame(standard, kOpeningPlies, random)},
          {"middle game", QuietGame(standard, kMiddleGamePlies, random)},
          {"wide hive", WideGame(standard, kSmallBoard, random)},
          {"longest game", QuietGame(standard, kMaxGamePlies - 1, random)},
          {"all pieces", QuietGame(all, kMiddleGamePlies, random)},
          {"all pieces, widest hive", WideGame(all, kMediumBoard, random)}};
}

}  // namespace waggle
