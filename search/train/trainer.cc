#include "search/train/trainer.h"

#include <algorithm>
#include <cstring>

#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "engine/random.h"
#include "search/train/checksum.h"
#include "search/train/selfplay_file.h"

namespace waggle {
namespace {

// The plies between a sample's positions. Neighbouring ones have nearly the same features and
// label, so a network that met them together would learn the game by heart.
constexpr int kSampleStride = 25;
// Positions are shuffled among this many samples at a time, which bounds the memory for features.
constexpr size_t kSamplesPerPool = 8'000;
constexpr size_t kBatchSize = 1024;
// The share of the training over which the learning rate rises from zero.
constexpr double kWarmUpShare = 0.02;

// Calls `visit(run, offset)` for each run of `size` items, until it returns false.
template <typename Item, typename Visit>
bool ForEachRun(const std::vector<Item>& items, size_t size, Visit visit) {
  for (size_t first = 0; first < items.size(); first += size) {
    if (!visit(std::span(items).subspan(first, std::min(size, items.size() - first)), first)) {
      return false;
    }
  }
  return true;
}

// std::shuffle differs between standard libraries.
template <typename Item>
void Shuffle(std::vector<Item>& items, Random& random) {
  for (size_t count = items.size(); count > 1; --count) {
    std::swap(items[count - 1], items[RandomBelow(random, count)]);
  }
}

}  // namespace

Trainer::Trainer(std::span<const SelfPlayGame> games, const TrainingRecipe& recipe,
                 const Network* start)
    : recipe_(recipe), model_(recipe.seed), pool_(recipe.hindsight) {
  uint64_t inputs = start != nullptr ? Checksum(BytesOf(*start)) : 0;
  for (const SelfPlayGame& game : games) {
    // By the game's own moves, so that it stays held out whatever other games come with it.
    const uint64_t checksum = Checksum(EncodeSelfPlayGame(game));
    auto& samples = checksum % kHeldOutInterval == 0 ? held_out_samples_ : training_samples_;
    for (int ply = 0; ply < kSampleStride; ++ply) samples.push_back({&game, ply});
    inputs = Bits(Scramble(inputs + checksum));
  }
  if (start != nullptr) model_.StartFrom(*start);
  identity_ = absl::StrFormat("waggle checkpoint %d %x %d %a %a %d\n", Network::kDesign, inputs,
                              recipe.epochs, recipe.learning_rate, recipe.hindsight, recipe.seed);
}

std::optional<Losses> Trainer::RunEpoch(const Progress& progress) {
  Random random = SeededRandom(recipe_.seed, static_cast<uint64_t>(finished_epochs_) + 1);
  std::vector<Sample> samples = training_samples_;
  Shuffle(samples, random);
  Losses losses;
  const bool is_finished =
      ForEachRun(samples, kSamplesPerPool, [&](auto pool_samples, size_t samples_done) {
        const size_t middle = samples_done + (pool_samples.size() + 1) / 2;
        const double epoch_share =
            static_cast<double>(middle) / static_cast<double>(samples.size() + 1);
        const double share_done = (finished_epochs_ + epoch_share) / recipe_.epochs;
        std::vector<Example> examples = ExamplesOf(pool_samples);
        Shuffle(examples, random);
        ForEachRun(examples, kBatchSize, [&](std::span<const Example> batch, size_t /*first*/) {
          model_.Learn(batch, LearningRate(share_done), losses);
          return true;
        });
        return progress(share_done);
      });
  if (!is_finished) return std::nullopt;
  ++finished_epochs_;
  return losses;
}

Losses Trainer::HeldOutLosses() {
  Losses losses;
  ForEachRun(held_out_samples_, kSamplesPerPool, [&](auto samples, size_t /*first*/) {
    model_.Measure(ExamplesOf(samples), losses);
    return true;
  });
  return losses;
}

std::string Trainer::Checkpoint() {
  std::string bytes = identity_;
  bytes.append(reinterpret_cast<const char*>(&finished_epochs_), sizeof(finished_epochs_));
  for (const std::span<float> part : model_.State()) {
    bytes.append(reinterpret_cast<const char*>(part.data()), part.size_bytes());
  }
  return bytes;
}

absl::Status Trainer::Resume(absl::string_view checkpoint) {
  if (checkpoint.size() != Checkpoint().size() || !absl::ConsumePrefix(&checkpoint, identity_)) {
    return absl::FailedPreconditionError("it is not a checkpoint of this training");
  }
  const auto take = [&](void* destination, size_t size) {
    std::memcpy(destination, checkpoint.data(), size);
    checkpoint.remove_prefix(size);
  };
  take(&finished_epochs_, sizeof(finished_epochs_));
  for (const std::span<float> part : model_.State()) take(part.data(), part.size_bytes());
  return absl::OkStatus();
}

std::vector<Example> Trainer::ExamplesOf(std::span<const Sample> samples) {
  pool_.Clear();
  for (const Sample sample : samples) pool_.Add(*sample.game, sample.first_ply, kSampleStride);
  std::vector<Example> examples;
  examples.reserve(pool_.size());
  for (size_t i = 0; i < pool_.size(); ++i) examples.push_back(pool_[i]);
  return examples;
}

float Trainer::LearningRate(double share_done) const {
  return static_cast<float>(recipe_.learning_rate *
                            std::min(share_done / kWarmUpShare, 1 - share_done));
}

}  // namespace waggle
