#include "search/train/selfplay.h"

#include "engine/random.h"

namespace waggle {
namespace {

constexpr size_t kPercent = 100;
// The rest of the games have random sets of pieces.
constexpr size_t kTournamentPercent = 58;
constexpr size_t kBasePercent = 12;
constexpr size_t kHousePercent = 8;
constexpr size_t kAllPiecesPercent = 6;

constexpr int kMinRandomPlies = 2;
constexpr int kMaxRandomPlies = 8;
// Most positions that a search evaluates follow a bad move, so the games need some too.
constexpr size_t kBlunderPercent = 4;

GameType ChooseGameType(Random& random) {
  size_t share = RandomBelow(random, kPercent);
  const auto falls_within = [&](size_t percent) {
    const bool is_within = share < percent;
    share -= percent;
    return is_within;
  };
  if (falls_within(kTournamentPercent)) return {.kinds = kStandardKinds};
  if (falls_within(kBasePercent)) return {.kinds = kBaseKinds};
  if (falls_within(kHousePercent)) {
    return {.kinds = kStandardKinds - KindSet{Kind::kPillbug}, .queen_first = true};
  }
  if (falls_within(kAllPiecesPercent)) return {.kinds = kAllKinds};
  return RandomGameType(random);
}

LabelledMove ChooseMove(Searcher& searcher, const Game& game, uint64_t nodes, Random& random) {
  const SearchReport report = searcher.Search(game, {.nodes = nodes});
  const bool blunders =
      RandomBelow(random, kPercent) < kBlunderPercent && !report.score().is_forced();
  const Move move = blunders ? RandomMove(game.position(), random) : report.best_move();
  return {move, report.score(), move == report.best_move()};
}

}  // namespace

SelfPlayGame PlaySelfPlayGame(Searcher& searcher, uint64_t seed, uint32_t number, uint64_t nodes) {
  Random random = SeededRandom(seed, number);
  SelfPlayGame record = {.number = number, .type = ChooseGameType(random)};
  const int random_plies = kMinRandomPlies + static_cast<int>(RandomBelow(
                                                 random, kMaxRandomPlies - kMinRandomPlies + 1));
  Game game(record.type);
  searcher.NewGame();
  while (IsLive(game.state()) && game.ply() < kMaxSelfPlayPlies) {
    record.moves.push_back(game.ply() < random_plies
                               ? LabelledMove{RandomMove(game.position(), random)}
                               : ChooseMove(searcher, game, nodes, random));
    game.Play(record.moves.back().move);
  }
  if (!IsLive(game.state())) record.result = game.state();
  return record;
}

}  // namespace waggle
