// The Magnet, Swapper and Pusher, one diagram at a time. scene.h says how to read them.

#include <gtest/gtest.h>

#include "tests/engine/scene.h"

namespace waggle {
namespace {

TEST(Magnet, PullsAnEnemyAlongALineAndDoesNotStunIt) {
  Scene scene(R"(
      wT      .       .       bA1
          wQ      bQ      bS1)");
  EXPECT_EQ(scene.Judge("wT pull bS1"), "bS1 is not in a straight line from wT");
  EXPECT_EQ(scene.Judge("wT pull wQ"), "only an enemy piece can be pulled");
  EXPECT_EQ(scene.Judge("wQ pull bS1"),
            "wQ cannot pull: only a Magnet can, or a piece on the ground that is copying one");
  scene.Play("wT pull bA1");
  EXPECT_TRUE(scene.IsAt("bA1", Direction::kEast, "wT"));
  EXPECT_EQ(scene.Judge("bA1 bS1-"), "legal");
}

TEST(Magnet, PullsOnlyTheFirstPieceAndFromADistance) {
  const Scene scene(R"(
      wQ      wT      bQ      bA1)");
  EXPECT_EQ(scene.Judge("wT pull bQ"), "bQ is already next to wT");
  EXPECT_EQ(scene.Judge("wT pull bA1"), "bQ is in the way");
}

TEST(Magnet, PullsOnlySingleLiftablePieces) {
  const Scene scene(R"(
      bS2+bB1 .       wT      .       bA1     bA2
          bS1     wQ      bQ      wS1)");
  EXPECT_EQ(scene.Judge("wT pull bA1"), "moving bA1 would split the hive");
  EXPECT_EQ(scene.Judge("wT pull bB1"),
            "bB1 is stacked on bS2, and abilities move only single pieces");
}

TEST(Magnet, CannotPullThroughAGate) {
  const Scene scene(R"(
          wS1     wS2
      wT      .       .       bA1
          wQ      bQ      bS1)");
  EXPECT_EQ(scene.Judge("wT pull bA1"), "bA1 cannot squeeze through the gap between two pieces");
}

TEST(Magnet, PullsTheLastMoverAcrossOpenGround) {
  Scene scene(R"(
      wT      .       .       .       .
          wQ                              bG2     bA1
              bQ      bS1     bS2     bG1)",
              Color::kBlack);
  scene.Play(R"(bA1 \bG2)");
  EXPECT_EQ(scene.Judge("wT pull bA1"), "legal");
}

TEST(Swapper, ChangesPlacesWithAFriendEvenIfBothArePinned) {
  Scene scene(R"(
      bQ      wW      bA1     wQ      bA2)");
  scene.Play("wW swap wQ");
  EXPECT_TRUE(scene.IsAt("wQ", Direction::kEast, "bQ"));
  EXPECT_TRUE(scene.IsAt("wW", Direction::kWest, "bA2"));
}

TEST(Swapper, NeedsASinglePieceOfItsOwnColour) {
  const Scene scene(R"(
      bQ      wW      wQ+wB1)");
  EXPECT_EQ(scene.Judge("wW swap bQ"), "only a piece of the same colour can be swapped with");
  EXPECT_EQ(scene.Judge("wW swap wB1"),
            "wB1 is stacked on wQ, and abilities move only single pieces");
  EXPECT_EQ(scene.Judge("wW swap wW"), "wW cannot swap itself");
}

TEST(Swapper, LendsItsAbilityToAMosquito) {
  const Scene scene(R"(
      wM      bW      wQ)");
  EXPECT_EQ(scene.Judge("wM swap wQ"), "legal");
}

TEST(Pusher, MovesALineOfEitherColourAndStepsIn) {
  Scene scene(R"(
      wH      bA1     wQ      bQ      .
                          wS1)");
  EXPECT_EQ(scene.Judge("wH push wQ"), "wQ is not next to wH");
  scene.Play("wH push bA1");
  EXPECT_TRUE(scene.IsAt("bA1", Direction::kNorthWest, "wS1"));
  EXPECT_TRUE(scene.IsAt("wH", Direction::kWest, "bA1"));
  EXPECT_TRUE(scene.IsAt("wQ", Direction::kEast, "bA1"));
  EXPECT_TRUE(scene.IsAt("bQ", Direction::kEast, "wQ"));
}

TEST(Pusher, CannotPushFourPieces) {
  const Scene scene(R"(
      wH      bA1     wQ      bQ      bA2)");
  EXPECT_EQ(scene.Judge("wH push bA1"), "at most three pieces in a line can be pushed");
}

TEST(Pusher, CannotPushAStack) {
  const Scene scene(R"(
      wH      wQ      bQ+bB1)");
  EXPECT_EQ(scene.Judge("wH push wQ"),
            "bB1 is stacked on bQ, and abilities move only single pieces");
}

TEST(Pusher, MustBeLiftable) {
  const Scene scene(R"(
      wQ      wH      bQ)");
  EXPECT_EQ(scene.Judge("wH push bQ"), "moving wH would split the hive");
}

TEST(Pusher, CannotPushThroughAGate) {
  const Scene scene(R"(
                  bQ
      wH      wQ      .
                  bA1)");
  EXPECT_EQ(scene.Judge("wH push wQ"),
            "neither the pusher nor a pushed piece can squeeze through the gap between two pieces");
}

}  // namespace
}  // namespace waggle
