#include "uhp/match/rules_examiner.h"

#include <array>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/quote.h"
#include "engine/status_macros.h"
#include "uhp/client/engine_info.h"

namespace waggle {
namespace {

constexpr int kMaxShorteningTrials = 2000;

std::vector<std::string> CompareMoves(const Position& position, absl::string_view listed) {
  const std::vector<Move> legal = LegalMoves(position);
  std::set<Move> missing(legal.begin(), legal.end());
  std::vector<std::string> findings;
  for (const absl::string_view text : absl::StrSplit(listed, ';', absl::SkipWhitespace())) {
    if (const absl::StatusOr<Move> move = ParseMove(position, text); move.ok()) {
      missing.erase(*move);
    } else {
      findings.push_back(absl::StrCat("extra move ", Quote(text), ": ", move.status().message()));
    }
  }
  for (const Move move : missing) findings.push_back("missing move " + FormatMove(position, move));
  return findings;
}

// Without the moves at two plies, one of each colour, so that each side's later moves come a turn
// sooner. Nothing if that is not a legal game.
std::optional<Game> Without(const Game& game, const std::array<int, kColorCount>& plies) {
  Game shorter(game.type());
  for (int ply = 0; ply < game.ply() - kColorCount; ++ply) {
    const Move move = game.moves()[ply < plies[ply % kColorCount] ? ply : ply + kColorCount];
    if (!IsLive(shorter.state()) || !IsLegal(shorter.position(), move)) return std::nullopt;
    shorter.Play(move);
  }
  return shorter;
}

}  // namespace

std::optional<Difference> RulesExaminer::Examine(const Game& game, int max_plies) {
  Game played(game.type());
  std::string command = NewGameCommand(played);
  while (played.ply() <= max_plies) {
    if (std::optional<Difference> difference = Compare(command, played)) return difference;
    if (played.ply() == game.ply() || !IsLive(played.state())) break;
    const Move move = game.moves()[played.ply()];
    command = "play " + FormatMove(played.position(), move);
    played.Play(move);
  }
  return std::nullopt;
}

Difference RulesExaminer::Shorten(Difference difference) {
  int trials_left = kMaxShorteningTrials;
  while (!difference.is_engine_gone) {
    std::optional<Difference> shorter = WithoutOneTurn(difference.game, trials_left);
    if (!shorter) break;
    difference = *std::move(shorter);
  }
  return difference;
}

std::optional<Difference> RulesExaminer::WithoutOneTurn(const Game& game, int& trials_left) {
  for (int white = 0; white < game.ply(); white += kColorCount) {
    for (int black = 1; black < game.ply() && trials_left > 0; black += kColorCount) {
      const std::optional<Game> shorter = Without(game, {white, black});
      if (!shorter) continue;
      --trials_left;
      if (std::optional<Difference> difference = Compare(NewGameCommand(*shorter), *shorter)) {
        return difference;
      }
    }
  }
  return std::nullopt;
}

std::optional<Difference> RulesExaminer::Compare(const std::string& command, const Game& game) {
  ++position_count_;
  const absl::StatusOr<std::vector<std::string>> findings = Findings(command, game);
  if (!findings.ok()) {
    return Difference{game, {absl::StrCat("the engine ", findings.status().message())}, true};
  }
  if (findings->empty()) return std::nullopt;
  return Difference{game, *findings};
}

absl::StatusOr<std::vector<std::string>> RulesExaminer::Findings(const std::string& command,
                                                                 const Game& game) {
  WAGGLE_ASSIGN_OR_RETURN(const Reply reply, client_->Ask(command, timeout_));
  const std::optional<GameState> state = StateOf(reply);
  if (!state || reply.Refusal()) {
    return std::vector{absl::StrCat("it answers ", Quote(command), " with ",
                                    Quote(reply.Refusal().value_or(reply.Answer())))};
  }
  if (IsLive(*state) && !IsLive(game.state()) && !game.position().IsOver()) {
    ignores_repetition_ = true;
  } else if (*state != game.state() && !(IsLive(*state) && IsLive(game.state()))) {
    return std::vector{absl::StrCat("it gives the state as ", GameStateName(*state), ", not ",
                                    GameStateName(game.state()))};
  }
  if (!IsLive(game.state())) return std::vector<std::string>();
  WAGGLE_ASSIGN_OR_RETURN(const Reply moves, client_->Ask("validmoves", timeout_));
  if (const std::optional<absl::string_view> refusal = moves.Refusal()) {
    return std::vector{"it answers validmoves with " + Quote(*refusal)};
  }
  return CompareMoves(game.position(), moves.Answer());
}

}  // namespace waggle
