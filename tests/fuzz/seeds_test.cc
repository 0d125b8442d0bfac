// Runs each check on its seeds, among which are the inputs that once broke it.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "tests/fuzz/checks.h"

namespace waggle {
namespace {

void CheckSeeds(const std::string& target, void (*check)(absl::string_view)) {
  int count = 0;
  for (const auto& seed :
       std::filesystem::directory_iterator(WAGGLE_TESTS_DIR "/fuzz/seeds/" + target)) {
    std::ostringstream input;
    input << std::ifstream(seed.path(), std::ios::binary).rdbuf();
    check(input.str());
    ++count;
  }
  EXPECT_GT(count, 0);
}

TEST(FuzzSeeds, Protocol) { CheckSeeds("protocol", CheckProtocol); }
TEST(FuzzSeeds, Move) { CheckSeeds("move", CheckMoves); }
TEST(FuzzSeeds, GameString) { CheckSeeds("game_string", CheckGameString); }
TEST(FuzzSeeds, Pgn) { CheckSeeds("pgn", CheckRecords); }
TEST(FuzzSeeds, Sgf) { CheckSeeds("sgf", CheckRecords); }
TEST(FuzzSeeds, SelfPlay) { CheckSeeds("selfplay", CheckSelfPlay); }

}  // namespace
}  // namespace waggle
