// Games and checks that the protocol's tests share.

#ifndef WAGGLE_TESTS_UHP_SERVER_TESTING_H_
#define WAGGLE_TESTS_UHP_SERVER_TESTING_H_

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/notation.h"

namespace waggle {

// Four pieces in a row, with a queen at each end.
inline const std::string kRowGame = "Base;InProgress;White[3];wA1;bA1 wA1-;wQ -wA1;bQ bA1-";
// The moves after which the same position stands again.
inline const std::string kShuffle = ";wQ \\wA1;bQ bA1/;wQ -wA1;bQ bA1-";
// White has walled in its own queen on five sides. Black wins by moving bA2 to the sixth.
inline const std::string kBlackToWin = kRowGame +
                                       ";wS1 wQ/;bS1 bQ-;wS2 \\wQ;bS2 bS1-;wG1 -wQ;bA2 bS2-"
                                       ";wG2 wQ\\";

// Whether `move` is legal after `game_string`, and spelled in the strictest way.
inline testing::AssertionResult IsStrictMove(absl::string_view game_string,
                                             absl::string_view move) {
  const Position position = ParseGameString(game_string).value().position();
  const absl::StatusOr<Move> parsed = ParseMove(position, move);
  if (!parsed.ok()) return testing::AssertionFailure() << parsed.status();
  if (FormatMove(position, *parsed) != move) return testing::AssertionFailure() << move;
  return testing::AssertionSuccess();
}

inline std::vector<std::string> Fields(absl::string_view text, char separator) {
  return absl::StrSplit(text, separator, absl::SkipEmpty());
}

// The text before each `ok`, without its last line end. Anything after the last `ok` is a failure.
inline std::vector<std::string> SplitReplies(absl::string_view output) {
  std::vector<std::string> replies;
  std::string reply;
  for (const std::string& line : Fields(output, '\n')) {
    if (line == "ok") {
      replies.push_back(reply);
      reply.clear();
    } else {
      reply += (reply.empty() ? "" : "\n") + line;
    }
  }
  EXPECT_EQ(reply, "");
  return replies;
}

}  // namespace waggle

#endif  // WAGGLE_TESTS_UHP_SERVER_TESTING_H_
