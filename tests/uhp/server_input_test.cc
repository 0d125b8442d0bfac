// What the server makes of its input: lines, search limits, and the timing of stops and interrupts.

#include <gtest/gtest.h>

#include <chrono>
#include <latch>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/match.h"
#include "uhp/cli/search_flags.h"
#include "uhp/server/inbox.h"
#include "uhp/server/limits_parser.h"
#include "uhp/text/line_splitter.h"

namespace waggle {
namespace {

TEST(LineSplitterTest, JoinsALineThatArrivesInPieces) {
  LineSplitter splitter;
  EXPECT_TRUE(splitter.Split("\xEF\xBB").empty());
  EXPECT_TRUE(splitter.Split("\xBFin").empty());
  EXPECT_TRUE(splitter.Split("fo").empty());
  EXPECT_EQ(splitter.Split("\r").at(0).text, "info");
  EXPECT_TRUE(splitter.Split("\n").empty());
}

TEST(LineSplitterTest, TakesALineOfExactlyTheLimit) {
  const std::string longest(kMaxLineBytes, 'x');
  EXPECT_EQ(LineSplitter().Split(longest + "\r\n").at(0).text, longest);
}

TEST(LineSplitterTest, RefusesALongerLineOnceAndBeforeItEnds) {
  LineSplitter splitter;
  const std::string too_long(kMaxLineBytes + 1, 'x');
  EXPECT_TRUE(splitter.Split(too_long).at(0).too_long);
  EXPECT_TRUE(splitter.Split(too_long).empty());
  EXPECT_EQ(splitter.Split("x\ninfo\n").at(0).text, "info");
}

TEST(LimitsParserTest, ReadsEachSpellingOfATime) {
  const auto time = [](absl::string_view text) {
    return ParseSearchLimits(text).value().move_time;
  };
  EXPECT_EQ(time("time 01:02:03"), absl::Seconds(3723));
  EXPECT_EQ(time("time 0:0:5"), absl::Seconds(5));
  EXPECT_EQ(time("time 00:00:00.5000000"), absl::Milliseconds(500));
  EXPECT_EQ(time("time 1.02:00:00"), absl::Hours(26));
  EXPECT_EQ(time("time 10675199.02:48:05.4775807"), kMaxSearchTime);
  EXPECT_EQ(time("SECONDS 0.25"), absl::Milliseconds(250));
  EXPECT_EQ(time("seconds 1e300"), kMaxSearchTime);
  EXPECT_EQ(time("seconds 2 depthorseconds 6 1 time 0:0:3"), absl::Seconds(1));
}

TEST(LimitsParserTest, CombinesLimitsInAnyOrder) {
  const SearchLimits limits =
      ParseSearchLimits("movestogo 7 clock 60 .5\tnodes 5000000000  depth 010").value();
  EXPECT_EQ(limits.depth, 10);
  EXPECT_EQ(limits.nodes, 5'000'000'000U);
  EXPECT_EQ(limits.clock.value().remaining, absl::Seconds(60));
  EXPECT_EQ(limits.clock->increment, absl::Milliseconds(500));
  EXPECT_EQ(limits.clock->moves_to_go, 7);
  EXPECT_EQ(ParseSearchLimits("clock 60 depth 0").value().depth, 1);
  EXPECT_TRUE(ParseSearchLimits("infinite").value().is_unlimited());
}

TEST(LimitsParserTest, NamesTheLimitThatIsWrong) {
  for (const std::string text :
       {"depth", "depth -1", "depth 1.5", "nodes -1", "seconds nan", "seconds inf", "seconds -1",
        "time 5", "time 0:5", "time -0:0:1", "time 0:0:0:1", "time 0:0:x", "depthorseconds 3",
        "clock", "clock 1 -1", "movestogo 3", "movestogo 0 clock 1"}) {
    const absl::Status status = ParseSearchLimits(text).status();
    EXPECT_TRUE(absl::StartsWith(status.message(), text.substr(0, text.find(' ')))) << text;
  }
}

class InboxTest : public testing::Test {
 protected:
  // Takes the next request as a search, and returns the flag that ends it.
  const std::atomic<bool>& Search(bool is_unlimited = false) {
    return inbox.BeginSearch(inbox.Take().value(), is_unlimited);
  }

  Interrupt interrupt;
  Inbox inbox{interrupt};
};

TEST_F(InboxTest, StopEndsTheRunningSearchAndThoseWaiting) {
  inbox.Feed("bestmove\nbestmove\n");
  const std::atomic<bool>& stop = Search();
  EXPECT_FALSE(stop);
  inbox.Feed("stop\nbestmove\n");
  EXPECT_TRUE(stop);
  inbox.EndRequest();
  EXPECT_TRUE(Search());
  inbox.EndRequest();
  EXPECT_FALSE(Search());
}

TEST_F(InboxTest, InterruptEndsOneSearchEvenIfItHasNotStarted) {
  inbox.Feed("newgame\nbestmove\nbestmove\n");
  interrupt.Raise();
  inbox.Take();
  inbox.EndRequest();
  EXPECT_TRUE(Search());
  inbox.EndRequest();
  EXPECT_FALSE(Search());
}

TEST_F(InboxTest, LateInterruptSparesASearchThatFollowsAnotherReply) {
  interrupt.Raise();
  inbox.Feed("info\n");
  inbox.Take();
  inbox.EndRequest();
  inbox.Feed("bestmove\n");
  EXPECT_FALSE(Search());
}

TEST_F(InboxTest, LateInterruptSparesASearchThatFollowsAPause) {
  interrupt.Raise();
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  inbox.Feed("bestmove\n");
  EXPECT_FALSE(Search());
}

TEST_F(InboxTest, EndOfInputStopsOnlyAnUnlimitedSearch) {
  inbox.Feed("bestmove\nbestmove depth 9");
  const std::atomic<bool>& stop = Search(/*is_unlimited=*/true);
  inbox.EndInput();
  EXPECT_TRUE(stop);
  inbox.EndRequest();
  EXPECT_FALSE(Search());
  inbox.EndRequest();
  EXPECT_FALSE(inbox.Take().has_value());
}

TEST_F(InboxTest, FloodStopsAnUnlimitedSearchAndLosesNoLine) {
  const std::string line = std::string(kMaxLineBytes, 'x') + "\n";
  constexpr size_t kLines = 2 * Inbox::kMaxWaitingBytes / kMaxLineBytes;
  inbox.Feed("bestmove\n");
  Search(/*is_unlimited=*/true);
  std::thread feeder([&] {
    for (size_t fed = 0; fed < kLines; ++fed) inbox.Feed(line);
    inbox.EndInput();
  });
  inbox.AwaitStop();
  size_t taken = 0;
  for (inbox.EndRequest(); inbox.Take(); inbox.EndRequest()) ++taken;
  feeder.join();
  EXPECT_EQ(taken, kLines);
}

TEST(InboxThreadsTest, TheIdleThreadTakesTheInputBackAfterASearch) {
  std::vector<std::thread::id> readers;
  std::latch second_thread_reads(1);
  std::latch search_is_over(1);
  Interrupt interrupt;
  Inbox inbox(interrupt, {}, [&]() -> std::string {
    readers.push_back(std::this_thread::get_id());
    if (readers.size() == 2) {
      second_thread_reads.count_down();
      search_is_over.wait();
      // The first thread has no way to tell when it has gone idle.
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }
    return readers.size() <= 2 ? "bestmove\n" : "";
  });
  std::thread second(&Inbox::ReadWhileBusy, &inbox);
  inbox.BeginSearch(inbox.Take().value(), /*is_unlimited=*/false);
  second_thread_reads.wait();
  inbox.EndRequest();
  search_is_over.count_down();
  while (inbox.Take()) inbox.EndRequest();
  inbox.BeginPondering();  // Lets the second thread see that the input has ended.
  second.join();
  EXPECT_EQ(readers.at(2), std::this_thread::get_id());
}

}  // namespace
}  // namespace waggle
