#include "uhp/match/runner.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <iostream>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "engine/status_macros.h"
#include "uhp/cli/progress_line.h"
#include "uhp/match/player.h"
#include "uhp/match/referee.h"
#include "uhp/match/report.h"

namespace waggle {
namespace {

constexpr std::chrono::milliseconds kWatchInterval(50);

// The two engines that one thread has running, by their places in the match.
using Table = std::map<int, Player>;

GameSummary Summarize(const Fixture& fixture, const PlayedGame& game, const Table& table) {
  GameSummary summary = {
      .index = fixture.index, .result = game.record.Outcome(), .ending = game.ending};
  for (const Color color : kColors) {
    const int engine = fixture.engines[Index(color)];
    const Player& player = table.at(engine);
    const EngineSettings& settings = player.entrant().settings;
    summary.sides[Index(color)] = {engine, settings.name, FormatLimits(settings.limits),
                                   player.time_use()};
  }
  return summary;
}

class Runner {
 public:
  Runner(const Match& match, MatchWriter* writer, Tally& tally)
      : match_(match),
        writer_(writer),
        tally_(tally),
        earlier_games_(tally.game_count()),
        planned_games_(match.schedule.GameCount(match.header.shard)),
        stop_(IsDecided()) {}

  absl::Status Run(const std::atomic<bool>& interrupted) {
    std::vector<std::future<void>> threads;
    // If there is an exception, the threads must end before they can be joined.
    const absl::Cleanup stop_threads = [this] { stop_ = true; };
    threads.reserve(match_.concurrency);
    for (int i = 0; i < match_.concurrency; ++i) {
      threads.push_back(std::async(std::launch::async, [this] { PlayFixtures(); }));
    }
    for (std::future<void>& thread : threads) {
      while (thread.wait_for(kWatchInterval) != std::future_status::ready) {
        if (interrupted) Fail(absl::CancelledError("interrupted"));
        const std::scoped_lock lock(mutex_);
        progress_.Update([this] { return ProgressText(); });
      }
      thread.get();
    }
    return status_;
  }

 private:
  // A shard sees only part of the evidence, so it plays all its games.
  bool IsDecided() const {
    const MatchHeader& header = match_.header;
    return header.sprt && header.shard == Shard() &&
           tally_.Test(*header.sprt).verdict != Verdict::kUndecided;
  }

  std::string ProgressText() const {
    const int64_t played = tally_.game_count();
    std::string text = absl::StrCat("games ", played);
    if (!match_.header.sprt) {
      const auto to_play =
          static_cast<double>(std::max<int64_t>(planned_games_ - earlier_games_, 1));
      const double done = static_cast<double>(played - earlier_games_) / to_play;
      absl::StrAppend(&text, "/", planned_games_, " (", FormatProgress(done, Since(start_)), ")");
    }
    return absl::StrCat(text, ": ", FormatScoreSoFar(match_.header, tally_));
  }

  void Fail(const absl::Status& error) {
    const std::scoped_lock lock(mutex_);
    if (!stop_.exchange(true)) status_ = error;
  }

  std::optional<Fixture> NextFixture() {
    const std::scoped_lock lock(mutex_);
    while (!stop_ && next_index_ < match_.schedule.IndexLimit()) {
      const std::optional<Fixture> fixture = match_.schedule.At(next_index_++, match_.header.shard);
      if (fixture && !tally_.Has(fixture->index)) return fixture;
    }
    return std::nullopt;
  }

  void PlayFixtures() {
    Table table;
    while (const std::optional<Fixture> fixture = NextFixture()) {
      absl::Status status = Play(*fixture, table);
      while (IsTimingLost(status)) status = Play(*fixture, table);
      if (!status.ok()) Fail(status);
    }
  }

  absl::Status Play(const Fixture& fixture, Table& table) {
    const auto [white, black] = fixture.engines;
    std::erase_if(table, [&fixture](const auto& seated) {
      return std::ranges::count(fixture.engines, seated.first) == 0;
    });
    for (const int engine : fixture.engines) {
      table.try_emplace(engine, match_.entrants[engine], stop_);
    }
    WAGGLE_ASSIGN_OR_RETURN(const Game opening, match_.openings.ForRound(fixture.round, stop_));
    WAGGLE_ASSIGN_OR_RETURN(
        PlayedGame game, PlayGame(opening, {&table.at(white), &table.at(black)}, match_.max_plies));

    const GameSummary summary = Summarize(fixture, game, table);
    Tags& tags = game.record.tags;
    tags.Set("Date", FormatDateTag(absl::Now()));
    tags.Set("Event", "Engine match");
    tags.Set("OpeningPlies", absl::StrCat(opening.ply()));
    WriteTags(summary, tags);
    if (!game.forfeit.empty()) tags.Set("TerminationDetail", game.forfeit);
    Record(summary, std::move(game));
    return absl::OkStatus();
  }

  // Nothing is added after a stop, so the file ends with the game that decided an SPRT.
  void Record(const GameSummary& summary, PlayedGame game) {
    const std::scoped_lock lock(mutex_);
    if (stop_) return;
    if (writer_ != nullptr) status_ = writer_->Write(std::move(game.record));
    if (status_.ok()) tally_.Add(summary);
    stop_ = !status_.ok() || IsDecided();
    if (!game.forfeit.empty()) {
      progress_.Clear();
      std::cerr << absl::StrCat("game ", summary.index + 1, ", ",
                                kEndingNames[Index(summary.ending)], ": ", game.forfeit, "\n");
    }
  }

  const Match& match_;
  MatchWriter* writer_;
  Tally& tally_;
  int64_t earlier_games_;
  int64_t planned_games_;
  Instant start_ = Now();
  std::atomic<bool> stop_;

  std::mutex mutex_;  // Guards the writer, the tally, and all below.
  int next_index_ = 0;
  absl::Status status_;
  ProgressLine progress_;
};

}  // namespace

absl::Status RunMatch(const Match& match, const std::atomic<bool>& interrupted, MatchWriter* writer,
                      Tally& tally) {
  return Runner(match, writer, tally).Run(interrupted);
}

}  // namespace waggle
