// The network, and the self-play, training and tuning that make it.

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "engine/random.h"
#include "search/eval/inference.h"
#include "search/train/selfplay_file.h"
#include "search/train/trainer.h"
#include "search/train/tuner.h"
#include "tests/engine/playout.h"

namespace waggle {
namespace {

struct Opinion {
  Score score;
  std::vector<int32_t> sorted_preferences;

  bool operator==(const Opinion&) const = default;
};

Opinion OpinionOf(const Position& position, Move previous, InstructionSet set) {
  Survey survey;
  GeneratorFor(set).survey(position, survey);
  MoveList moves;
  GeneratorFor(set).list(position, moves);
  Opinion opinion = {StaticScore(position, set)};
  if (moves[0].is_pass()) return opinion;
  PolicyFeatures features;
  InferenceFor(set).describe_moves(position, survey, previous, moves, features);
  opinion.sorted_preferences.resize(moves.size());
  InferenceFor(set).prefer(*EmbeddedNetwork().value(), features, opinion.sorted_preferences.data());
  std::ranges::sort(opinion.sorted_preferences);
  return opinion;
}

// One of the twelve symmetries that keep the first cell in place.
Move Image(Move move, int symmetry) {
  if (move.is_pass()) return move;
  Cell cell = symmetry % 2 == 0 ? move.cell() : Cell(move.cell().y(), move.cell().x());
  for (int turn = 0; turn < symmetry / 2; ++turn) cell = Cell(-cell.y(), cell.x() + cell.y());
  return {move.verb(), move.piece(), cell};
}

TEST(NetworkTest, IsAlikeUnderEverySymmetryAndInstructionSet) {
  const std::vector<InstructionSet> sets = SupportedInstructionSets();
  for (int symmetry = 0; symmetry < 2 * kDirectionCount; ++symmetry) {
    Random random = SeededRandom(static_cast<uint64_t>(symmetry));
    const Taste taste =
        symmetry % 3 == 0 ? Extents(Direction::kEast, {20}, 60) : Taste(CrowdedStacks);
    const Game game =
        PlayOut(symmetry < 4 ? GameType{kAllKinds} : RandomGameType(random), taste, 60, random);
    Position position(game.type());
    Position image(game.type());
    for (const Move move : game.moves()) {
      position.Make(move);
      image.Make(Image(move, symmetry));
      if (position.IsOver()) break;
      ASSERT_EQ(OpinionOf(position, move, InstructionSet::kBaseline),
                OpinionOf(image, Image(move, symmetry), sets[position.ply() % sets.size()]))
          << FormatGameString(game) << " at ply " << position.ply();
    }
  }
}

TEST(NetworkTest, OneOfAnotherDesignIsRefused) {
  const auto network = std::make_unique<Network>();
  EXPECT_TRUE(ViewNetwork(BytesOf(*network)).ok());
  EXPECT_FALSE(ViewNetwork(BytesOf(*network).substr(0, sizeof(Network) - 1)).ok());
  EXPECT_EQ(ViewNetwork("").status().message(), "not a Waggle network");
  ++network->header.design;
  EXPECT_TRUE(
      absl::StrContains(ViewNetwork(BytesOf(*network)).status().message(), "does not match"));
}

std::vector<SelfPlayGame> PlayGames(uint32_t count) {
  Searcher searcher;
  std::vector<SelfPlayGame> games;
  games.reserve(count);
  for (uint32_t number = 0; number < count; ++number)
    games.push_back(PlaySelfPlayGame(searcher, 1, number, 100));
  return games;
}

absl::StatusOr<std::vector<SelfPlayGame>> ReadAll(const std::string& bytes) {
  std::istringstream input(bytes);
  absl::StatusOr<SelfPlayReader> reader = SelfPlayReader::Open(input);
  if (!reader.ok()) return reader.status();
  for (std::vector<SelfPlayGame> games;;) {
    const absl::StatusOr<std::optional<SelfPlayGame>> game = reader->Next();
    if (!game.ok()) return game.status();
    if (!game->has_value()) return games;
    games.push_back(**game);
  }
}

TEST(SelfPlayTest, AGameDependsOnlyOnItsSeedAndNumber) {
  Searcher searcher;
  EXPECT_EQ(PlaySelfPlayGame(searcher, 1, 2, 100), PlayGames(3).back());
  EXPECT_NE(PlaySelfPlayGame(searcher, 2, 2, 100), PlayGames(3).back());
}

TEST(SelfPlayTest, ACutFileKeepsItsWholeGamesAndADamagedOneIsRefused) {
  const std::vector<SelfPlayGame> games = PlayGames(2);
  const std::string start = EncodeSelfPlayHeader("run") + EncodeSelfPlayGame(games[0]);
  const std::string whole = start + EncodeSelfPlayGame(games[1]);
  EXPECT_EQ(ReadAll(whole).value(), games);
  for (size_t size = start.size(); size < whole.size(); size += 3) {
    EXPECT_EQ(ReadAll(whole.substr(0, size)).value(), std::vector{games[0]});
    std::string damaged = whole;
    damaged[size] ^= 1;
    EXPECT_EQ(ReadAll(damaged).status().code(), absl::StatusCode::kDataLoss);
  }
}

// Files that users keep depend on these bytes, and so on the numbers of pieces and verbs.
TEST(SelfPlayTest, VersionOneStaysReadable) {
  const Game game =
      ParseGameString("Base+WE+QueenFirst;;;wQ;bE wQ-;wW -wQ;bQ bE/;wW swap wQ;bQ bE-").value();
  SelfPlayGame expected = {.number = 7, .type = game.type(), .result = GameState::kBlackWins};
  for (const Move move : game.moves()) expected.moves.push_back({move});
  expected.moves.back() = {game.moves().back(), Score(-300), true};
  const std::string bytes = "waggle selfplay 1 run\n" + absl::HexStringToBytes(
                                                            "070000001f02010006000104fddee663"
                                                            "010100000000370101000000"
                                                            "1001fe000000210103ff0000"
                                                            "1004fe010000211a0200d4fe");
  EXPECT_EQ(ReadAll(bytes).value(), std::vector{expected});
}

TEST(TrainingTest, TheFloatModelAgreesWithTheQuantisedNetwork) {
  const Network& network = *EmbeddedNetwork().value();
  Model model(1);
  model.StartFrom(network);
  EXPECT_TRUE(BytesOf(*model.Quantize()) == BytesOf(network));

  // Labelled with the network's own scores, the model has nothing left to learn.
  SelfPlayGame game = PlayGames(1).front();
  Position position(game.type);
  for (LabelledMove& label : game.moves) {
    label.score = StaticScore(position);
    position.Make(label.move);
  }
  ExamplePool pool(/*hindsight=*/0);
  pool.Add(game, /*first=*/0, /*stride=*/1);
  Losses losses;
  for (size_t i = 0; i < pool.size(); ++i) model.Measure(std::array{pool[i]}, losses);
  ASSERT_GT(losses.positions, 10);
  EXPECT_LT(losses.value / static_cast<double>(losses.positions), 1e-4);
}

TEST(TrainingTest, LearnsAndResumesFromACheckpoint) {
  const std::vector<SelfPlayGame> games = PlayGames(6);
  const TrainingRecipe recipe = {.epochs = 6};
  const auto go_on = [](double /*share*/) { return true; };
  Trainer trainer(games, recipe, nullptr);
  const Losses first = trainer.RunEpoch(go_on).value();
  Trainer resumed(games, recipe, nullptr);
  ASSERT_TRUE(resumed.Resume(trainer.Checkpoint()).ok());
  EXPECT_FALSE(Trainer(games, {.epochs = 7}, nullptr).Resume(trainer.Checkpoint()).ok());

  Losses last;
  while (trainer.finished_epochs() < recipe.epochs) last = trainer.RunEpoch(go_on).value();
  while (resumed.finished_epochs() < recipe.epochs) ASSERT_TRUE(resumed.RunEpoch(go_on));
  EXPECT_LT(last.value, first.value);
  EXPECT_LT(last.policy, first.policy);
  EXPECT_TRUE(BytesOf(*trainer.network()) == BytesOf(*resumed.network()));
}

TEST(TuningTest, ClimbsTowardsWhatWins) {
  constexpr int kBest = 333;
  constexpr uint64_t kTrials = 400;
  Tuner tuner(kTunedParameters, 0.1, kTrials, 1);
  for (uint64_t number = 0; number < kTrials; ++number) {
    const Trial trial = tuner.MakeTrial(number);
    const auto error = [](const SearchParameters& side) {
      return std::abs(side.null_margin - kBest);
    };
    tuner.Learn(trial, error(trial.plus) < error(trial.minus) ? 1 : -1);
  }
  EXPECT_NEAR(tuner.parameters().null_margin, kBest, 10);
}

TEST(TuningTest, ASearchThatTriesOneMoveLosesItsTrials) {
  int lead = 0;
  for (uint64_t seed = 0; seed < 3; ++seed) {
    Trial trial = {.opening_seed = seed};
    trial.minus.late_moves = trial.minus.late_moves_growth = 0;
    lead += PlayTrial(trial, {}, {.depth = 3}).value();
  }
  EXPECT_GT(lead, 0);
}

}  // namespace
}  // namespace waggle
