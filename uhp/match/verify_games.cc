#include "uhp/match/verify_games.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "engine/movegen.h"

namespace waggle {

absl::string_view CornerGamesText();

namespace {

constexpr int kRandomGamePlies = 150;
constexpr int kMovesPerCrowdingMove = 3;

GameType Intersection(GameType left, GameType right) {
  return {.kinds = left.kinds & right.kinds, .queen_first = left.queen_first && right.queen_first};
}

std::optional<Game> Narrowed(const Game& game, GameType type) {
  Game narrowed(Intersection(game.type(), type));
  for (const Move move : game.moves()) {
    if (!IsLegal(narrowed.position(), move)) return std::nullopt;
    narrowed.Play(move);
  }
  return narrowed;
}

bool IsAtQueen(const Position& position, Cell cell) {
  return std::ranges::any_of(kColors, [&](Color color) {
    const Piece queen = QueenOf(color);
    return position.on_board().Has(queen) && Distance(cell, position.CellOf(queen)) <= 1;
  });
}

Move CrowdingMove(const Position& position, Random& random) {
  std::vector<Move> moves = LegalMoves(position);
  std::erase_if(moves, [&](Move move) { return !IsAtQueen(position, move.cell()); });
  return moves.empty() ? RandomMove(position, random) : moves[RandomBelow(random, moves.size())];
}

}  // namespace

std::vector<Game> CornerGames(GameType type) {
  std::vector<Game> games;
  for (const absl::string_view line :
       absl::StrSplit(CornerGamesText(), '\n', absl::SkipWhitespace())) {
    if (absl::StartsWith(line, "#")) continue;
    if (std::optional<Game> game = Narrowed(ParseGameString(line).value(), type)) {
      games.push_back(*std::move(game));
    }
  }
  return games;
}

GameType RandomTypeWithin(GameType fullest, Random& random) {
  return RandomBelow(random, 2) == 0 ? fullest : Intersection(fullest, RandomGameType(random));
}

Game CrowdedRandomGame(GameType type, Random& random) {
  Game game(type);
  while (IsLive(game.state()) && game.ply() < kRandomGamePlies) {
    const bool crowds = RandomBelow(random, kMovesPerCrowdingMove) == 0;
    game.Play(crowds ? CrowdingMove(game.position(), random) : RandomMove(game.position(), random));
  }
  return game;
}

}  // namespace waggle
