// Resuming, sharding and merging: however a match is cut up, it has the same games, each once.

#include <filesystem>
#include <string>
#include <utility>

#include "engine/record/pgn_writer.h"
#include "gmock/gmock.h"
#include "tests/uhp/match/match_testing.h"
#include "uhp/files/whole_file.h"
#include "uhp/match/match_file.h"

namespace waggle {
namespace {

using testing::HasSubstr;

constexpr absl::string_view kMatch =
    "waggle match --games 12 --max-moves 12 --depth 1 'fake_engine delay=1' fake_engine ";

class ResumeTest : public FakeEngineTest {
 protected:
  static std::string Match(absl::string_view rest) { return absl::StrCat(kMatch, rest); }

  void ExpectToFinish(absl::string_view file) {
    EXPECT_THAT(Output(Match(absl::StrCat("--concurrency 3 --pgn ", file))),
                HasSubstr("Games  12 of 12"));
    Output(Match("--pgn whole.pgn"));
    EXPECT_EQ(Output(absl::StrCat("games ", file)), Output("games whole.pgn"));
    EXPECT_THAT(Output(absl::StrCat("waggle convert --to uhp ", file, " | wc -l")),
                HasSubstr("12"));
  }
};

TEST_F(ResumeTest, AfterCtrlCOrKill) {
  for (const char* signal : {"INT", "KILL"}) {
    Sh(Match(absl::StrCat("--pgn ", signal, " & await Round ", signal, "; kill -", signal,
                          " $!; wait")));
    ExpectToFinish(signal);
  }
}

TEST_F(ResumeTest, AfterAFullDisk) {
  EXPECT_THAT(Error("ulimit -f 4; " + Match("--pgn f.pgn")), HasSubstr("cannot write f.pgn"));
  ExpectToFinish("f.pgn");
}

TEST_F(ResumeTest, AfterAnEditorOrAPowerCut) {
  Output(Match("--pgn f.pgn --concurrency 2"));
  const std::string report = Output("waggle merge f.pgn");
  Output(R"sh(printf '\357\273\277%s' "$(awk '{ printf "%s\r\n", $0 }' f.pgn)" > edited.pgn
              { cat f.pgn; head -c 99 /dev/zero; } > zeros.pgn)sh");
  EXPECT_EQ(Output(Match("--pgn edited.pgn 2> log")), report);
  EXPECT_EQ(Output(Match("--pgn zeros.pgn 2> log && cmp f.pgn zeros.pgn")), report);
}

TEST_F(ResumeTest, WhateverTheLetterCaseAndLineEnds) {
  Output(Match("--pgn f.pgn --concurrency 2"));
  for (const char* edit : {"tr a-z A-Z", "tr A-Z a-z", "tr '\\n' '\\r'", "sed G"}) {
    // The last game loses its line ends too.
    Output(absl::StrCat(R"sh(printf %s "$(cat f.pgn)" | )sh", edit, " > edited.pgn"));
    EXPECT_THAT(Output("waggle merge edited.pgn"), HasSubstr("Games  12 of 12")) << edit;
    EXPECT_THAT(Output(Match("--pgn edited.pgn")), HasSubstr("games played: 12")) << edit;
  }
}

TEST_F(ResumeTest, ADifferentCommandLeavesTheFileAlone) {
  Output(Match("--pgn f.pgn; head -c 700 f.pgn > torn.pgn; echo notes > notes.pgn; ") +
         "waggle convert --to pgn Base > other.pgn");
  const std::string before = Output("cksum *.pgn");
  for (const char* change : {"--seed 2", "--shard 1/2", "--engine '2: depth=2'", "--game Base+M",
                             "--option NumThreads=1", "--sprt 0,5", "--timemargin 1"}) {
    EXPECT_THAT(Error(Match(absl::StrCat("--pgn f.pgn ", change))), HasSubstr("different match"));
  }
  EXPECT_THAT(Error(Match("--pgn torn.pgn --seed 2")),
              HasSubstr("seed=1 where this one has seed=2"));
  EXPECT_THAT(Error(Match("--pgn notes.pgn")), HasSubstr("does not start a"));
  EXPECT_THAT(Error(Match("--pgn other.pgn")), HasSubstr("not played by"));
  EXPECT_EQ(Output("cksum *.pgn"), before);
}

TEST_F(ResumeTest, NoOtherFilePassesForAGameThatWasCutShort) {
  Output(Match("--pgn f.pgn"));
  for (const auto& [making, cause] : {
           std::pair{"iconv -t utf-16 f.pgn", "UTF-16"},
           {"iconv -t utf-16be f.pgn", "UTF-16"},
           {"gzip -nc f.pgn", "unpack"},
           {"{ head -c 2000000 /dev/zero; echo data; }", "not UTF-8"},
           {"waggle convert 'Base;;;wS1' | grep .", "not played by"},
       }) {
    Output(absl::StrCat(making, " > other && cp other copy"));
    EXPECT_THAT(Error(Match("--pgn other")), HasSubstr(cause)) << making;
    EXPECT_THAT(Error("waggle merge f.pgn other"), HasSubstr(cause)) << making;
    Output("cmp other copy");
  }
}

TEST_F(ResumeTest, TwoRunnersCannotShareAFile) {
  const std::string match =
      "waggle match --depth 5 --pgn f.pgn 'fake_engine fault=hang log=log' fake_engine";
  EXPECT_THAT(Sh(absl::StrCat(match, " & await 'depth 5' log; ", match, "; kill $!")).output,
              HasSubstr("another run is using it"));
}

TEST_F(ResumeTest, ShardsMergeIntoTheWholeMatch) {
  for (const char* shard : {"1", "2", "3", "4"}) {
    Output(Match(absl::StrCat("--shard ", shard, "/4 --pgn shard", shard)));
  }
  EXPECT_THAT(Output("waggle merge shard1 shard1"), HasSubstr("Games  4 of 12"));
  const std::string report = Output("waggle merge --pgn all.pgn shard*");
  EXPECT_EQ(Output(Match("--pgn all.pgn 2> log")), report);
  ExpectToFinish("all.pgn");

  EXPECT_THAT(Error("waggle merge --pgn all.pgn shard1"), HasSubstr("waggle: all.pgn exists"));
  Output(Match("--seed 2 --shard 1/4 --pgn other"));
  EXPECT_THAT(Error("waggle merge --pgn mixed.pgn shard2 other"), HasSubstr("different match"));
  Error("test -e mixed.pgn");
}

TEST(MatchFileTest, ResumesFromACutAtEveryByte) {
  const ScratchFolder folder;
  const std::string path = folder.path() + "/f.pgn";
  const MatchHeader header = {.games = 2, .settings = "seed=1"};
  GameRecord record = {.game = ParseGameString("Base;;;wS1;bS1 wS1-").value(),
                       .comments = {{2, "0.001s"}},
                       .result = GameState::kBlackWins};
  std::string whole;
  for (int index = 0; index < header.games; ++index) {
    WriteTags({.index = index, .sides = {{{0, "A"}, {1, "B"}}}}, record.tags);
    record.tags.Set(kMatchTag, FormatMatchHeader(header));
    whole += FormatPgn(record);
  }
  const size_t game_size = whole.size() / 2;
  for (size_t size = 0; size <= whole.size(); ++size) {
    std::filesystem::remove(path);  // Overwriting makes some file systems wait for the disk.
    ASSERT_TRUE(WriteOutputFile(path, whole.substr(0, size)).ok());
    Tally tally;
    ASSERT_EQ(MatchWriter::Resume(path, header, tally).status(), absl::OkStatus()) << size;
    // A game that lacks only its two line ends is whole.
    const size_t games = (size + 2) / game_size;
    ASSERT_EQ(tally.game_count(), games) << size;
    ASSERT_EQ(std::filesystem::file_size(path), games * game_size) << size;
  }
}

}  // namespace
}  // namespace waggle
