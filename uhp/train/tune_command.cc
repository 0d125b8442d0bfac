#include "uhp/train/tune_command.h"

#include <memory>
#include <mutex>

#include "absl/strings/str_cat.h"
#include "search/train/tuner.h"
#include "uhp/cli/console.h"
#include "uhp/cli/output.h"
#include "uhp/cli/search_flags.h"
#include "uhp/train/run_threads.h"
#include "uhp/train/tuning_flags.h"

namespace waggle {
namespace {

constexpr int kMaxTrials = 100'000'000;
constexpr int kTrialsPerReport = 500;
constexpr absl::Duration kDefaultMoveTime = absl::Milliseconds(2);

struct Settings {
  int trials = 5'000;
  double rate = 0.03;
  uint64_t seed = 1;
  int threads = 1;
  SearchLimits limits;
  SearchOptions options = {.parameters = &kTunedParameters};
};

absl::Status Tune(Settings settings) {
  if (settings.limits.is_unlimited()) settings.limits.move_time = kDefaultMoveTime;
  const Interrupt& interrupt = CatchInterrupts();
  std::mutex mutex;  // Guards all that follows.
  Tuner tuner(*settings.options.parameters, settings.rate, static_cast<uint64_t>(settings.trials),
              settings.seed);
  absl::Status status;
  int started = 0;
  int finished = 0;
  const auto report = [&] {
    status.Update(Print(absl::StrCat(finished, " ", tuner.parameters().Format(), "\n")));
  };
  RunThreads(settings.threads, [&] {
    std::unique_lock lock(mutex);
    while (status.ok() && !interrupt.raised && started < settings.trials) {
      const Trial trial = tuner.MakeTrial(static_cast<uint64_t>(started++));
      lock.unlock();
      const absl::StatusOr<int> lead = PlayTrial(trial, settings.options, settings.limits);
      lock.lock();
      status.Update(lead.status());
      tuner.Learn(trial, lead.value_or(0));
      ++finished;
      if (finished % kTrialsPerReport == 0 && finished < settings.trials) report();
    }
  });
  report();
  return status;
}

}  // namespace

Subcommand TuneCommand() {
  auto settings = std::make_shared<Settings>();
  return {.name = "tune",
          .summary = "Tune the search's parameters by play, and print them as it goes",
          .example = "waggle tune --trials 5000 --seconds 0.002 --threads 2",
          .flags = WithTuningFlags(
              {{"--trials", &settings->trials, "Pairs of games", Flag::Range{1, kMaxTrials}},
               {"--rate", &settings->rate, "Steps to move for each game won, at first",
                Flag::Range{0, 1}},
               {"--seed", &settings->seed, "For the openings and the steps"},
               SecondsFlag(settings->limits, kDefaultMoveTime),
               NodesFlag(settings->limits),
               ThreadsFlag(settings->threads)},
              settings->options),
          .run = [settings] { return Tune(*settings); }};
}

}  // namespace waggle
