#include "search/skill.h"

#include <algorithm>
#include <array>

namespace waggle {
namespace {

struct Level {
  int depth;
  uint64_t nodes;
  int spread;  // The most that one fancy adds to a move's score, or takes from it.
};

// All but the top level, which has no limits. Matches space them about 160 Elo apart.
constexpr std::array<Level, kMaxSkillLevel - 1> kLevels = {{
    {1, 1'000, 560}, {1, 1'000, 320}, {1, 1'000, 220}, {1, 1'000, 155}, {1, 1'000, 110},
    {1, 1'000, 75},  {2, 1'000, 100}, {2, 1'000, 72},  {3, 1'000, 78},  {3, 1'000, 58},
    {4, 1'000, 50},  {4, 1'000, 32},  {6, 1'400, 25},  {8, 2'100, 20},  {10, 3'200, 16},
    {12, 5'200, 12}, {14, 9'000, 8},  {16, 17'000, 5}, {18, 35'000, 2},
}};

constexpr int kVariedOpeningPlies = 6;
constexpr int kOpeningSpread = 20;

int SpreadAt(const SearchOptions& options, int ply) {
  const int of_level =
      options.skill_level < kMaxSkillLevel ? kLevels[options.skill_level - 1].spread : 0;
  return std::max(of_level,
                  options.random_opening && ply < kVariedOpeningPlies ? kOpeningSpread : 0);
}

}  // namespace

SearchLimits LimitsAtLevel(SearchLimits limits, int level) {
  if (level >= kMaxSkillLevel) return limits;
  const Level& sight = kLevels[level - 1];
  limits.depth = std::min(limits.depth.value_or(sight.depth), sight.depth);
  limits.nodes = std::min(limits.nodes.value_or(sight.nodes), sight.nodes);
  return limits;
}

Whim::Whim(const SearchOptions& options, uint64_t game_seed, const Position& position)
    : spread_(SpreadAt(options, position.ply())),
      mood_(Scramble(Bits(Scramble(game_seed)) + static_cast<uint64_t>(position.ply())) ^
            position.repetition_key()) {}

int Whim::BiasFor(Move move) const {
  return Fancy(Move(move.verb(), move.piece(), kFirstCell).bits()) +
         Fancy(Move(Verb::kPass, Piece::kNone, move.cell()).bits());
}

int Whim::Fancy(uint64_t subject) const {
  const uint64_t choices = 2 * static_cast<uint64_t>(spread_) + 1;
  return static_cast<int>(Bits(Scramble(Bits(mood_) ^ subject)) % choices) - spread_;
}

}  // namespace waggle
