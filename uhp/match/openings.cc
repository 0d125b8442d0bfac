#include "uhp/match/openings.h"

#include <algorithm>
#include <cstdlib>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "engine/movegen.h"
#include "engine/random.h"
#include "engine/status_macros.h"
#include "search/searcher.h"
#include "uhp/cli/game_argument.h"

namespace waggle {
namespace {

// A limit on nodes gives the same score on every machine.
constexpr uint64_t kBalanceNodes = 20'000;
constexpr int kMaxDraws = 1000;

absl::StatusOr<bool> IsBalanced(const Game& game, std::optional<int> balance) {
  if (!balance) return true;
  Searcher searcher;
  WAGGLE_RETURN_IF_ERROR(searcher.SetOptions({.table_mib = 1}));
  return std::abs(searcher.Search(game, {.nodes = kBalanceNodes}).score().points()) <= *balance;
}

}  // namespace

absl::StatusOr<Openings> Openings::Load(const OpeningSettings& settings) {
  Openings openings;
  openings.settings_ = settings;
  openings.fullest_type_ = settings.type.value_or(GameType());
  openings.fullest_type_.kinds |= settings.random_kinds;
  if (settings.file.empty()) {
    openings.longest_plies_ = settings.plies.value_or(OpeningSettings::kDefaultPlies);
    return openings;
  }
  if (!settings.random_kinds.empty() || settings.balance) {
    return absl::InvalidArgumentError(
        "--random-pieces and --balance are for random openings, not for --openings");
  }
  WAGGLE_RETURN_IF_ERROR(ForEachGame(settings.file, [&](absl::StatusOr<GameRecord> record) {
    if (!record.ok()) return record.status();
    while (record->game.ply() > settings.plies.value_or(kMaxGamePlies)) record->game.Undo();
    return openings.List(record->game);
  }));
  return openings;
}

absl::StatusOr<Game> Openings::ForRound(int round, const std::atomic<bool>& cancel) const {
  return listed_.empty() ? Draw(round, cancel) : ParseGameString(listed_[round % listed_.size()]);
}

std::optional<int64_t> Openings::Variety() const {
  if (!listed_.empty()) return std::ssize(listed_);
  if (longest_plies_ >= OpeningSettings::kDefaultPlies || !settings_.random_kinds.empty()) {
    return std::nullopt;
  }
  Position start(fullest_type_);
  return GeneratorFor().count_leaves(start, longest_plies_);
}

absl::Status Openings::List(const Game& game) {
  const std::string which = absl::StrCat(settings_.file, ": opening ", listed_.size() + 1);
  if (!IsLive(game.state())) {
    return absl::InvalidArgumentError(
        which + " is a finished game; --opening-plies takes only the start of each");
  }
  if (settings_.type && game.type() != *settings_.type) {
    return absl::InvalidArgumentError(absl::StrCat(which, " is ", FormatGameType(game.type()),
                                                   ", not ", FormatGameType(*settings_.type)));
  }
  fullest_type_.kinds |= game.type().kinds;
  fullest_type_.queen_first |= game.type().queen_first;
  longest_plies_ = std::max(longest_plies_, game.ply());
  listed_.push_back(FormatGameString(game));
  return absl::OkStatus();
}

absl::StatusOr<Game> Openings::Draw(int round, const std::atomic<bool>& cancel) const {
  Random random = SeededRandom(settings_.seed, round);
  GameType type = settings_.type.value_or(GameType());
  type.kinds |= RandomGameType(random).kinds & settings_.random_kinds;
  for (int attempt = 0; attempt < kMaxDraws; ++attempt) {
    if (cancel) return absl::CancelledError("interrupted");
    Game game(type);
    while (game.ply() < longest_plies_ && IsLive(game.state())) {
      game.Play(RandomMove(game.position(), random));
    }
    if (!IsLive(game.state())) continue;
    WAGGLE_ASSIGN_OR_RETURN(const bool is_balanced, IsBalanced(game, settings_.balance));
    if (is_balanced) return game;
  }
  return absl::NotFoundError(absl::StrCat("none of ", kMaxDraws,
                                          " random openings was fit to play; raise --balance or "
                                          "lower --opening-plies"));
}

}  // namespace waggle
