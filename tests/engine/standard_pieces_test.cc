// The rules of standard Hive, one diagram at a time. scene.h says how to read them.

#include <gtest/gtest.h>

#include "tests/engine/scene.h"

namespace waggle {
namespace {

TEST(Placing, NeedsAnEmptyCellThatTouchesOnlyTheOwnColour) {
  const Scene scene(R"(
          *
      *       wQ      bQ
          *)");
  EXPECT_EQ(scene.Destinations("wA1"), scene.marks());
  EXPECT_EQ(scene.Judge("wA1 wQ/"),
            "wA1 may not be placed next to an enemy piece, and would touch bQ");
  EXPECT_EQ(scene.Judge("wB1 wQ"), "wB1 must be placed on an empty cell");
  EXPECT_EQ(scene.Judge("wA2 -wQ"), "wA1 must be placed before wA2");
  EXPECT_EQ(scene.Judge("bA1 bQ-"), "it is White's turn, and bA1 belongs to Black");
}

TEST(Placing, GoesByTheTopOfAStack) {
  const Scene scene(R"(
      wQ      bQ+wB1)");
  EXPECT_EQ(scene.Judge("wA1 bQ-"), "legal");
}

TEST(Passing, IsOnlyForAPlayerWithNoMove) {
  Scene scene(R"(
      wQ+bB1  bQ)");
  scene.Play("pass");
  EXPECT_EQ(scene.Judge("pass"), "Black may not pass while there is a legal move");
}

TEST(OneHive, PinsAPieceThatHoldsItTogether) {
  const Scene scene(R"(
      wQ      wA1     bQ)");
  EXPECT_EQ(scene.Judge("wA1 bQ-"), "moving wA1 would split the hive");
}

TEST(OneHive, LetsAPieceLeaveARing) {
  const Scene scene(R"(
          wQ      wS1
      wA1     .       bQ
          bS2     bS1)");
  EXPECT_EQ(scene.Judge("wA1 bQ-"), "legal");
}

TEST(Queen, SlidesOneCell) {
  const Scene scene(R"(
          *
      wQ      bQ
          *)");
  EXPECT_EQ(scene.Destinations("wQ"), scene.marks());
  EXPECT_EQ(scene.Judge("wQ bQ-"), "wQ cannot get there: the Queen slides exactly one cell");
  EXPECT_EQ(scene.Judge("wQ -wQ"), "wQ would end apart from the hive");
  EXPECT_EQ(scene.Judge("wQ bQ"), "wQ cannot end its move on top of the hive");
  EXPECT_EQ(scene.Judge("wQ wQ"), "wQ must end on a different cell");
}

TEST(Queen, CannotSlideThroughAGate) {
  const Scene scene(R"(
      *       bQ      bS1
          wQ      .       bS2
      *       bG2     bG1)");
  EXPECT_EQ(scene.Destinations("wQ"), scene.marks());
  EXPECT_EQ(scene.Judge("wQ -bS2"), "wQ cannot squeeze through the gap between two pieces");
}

TEST(Queen, KeepsTouchingTheHiveWhileItSlides) {
  const Scene scene(R"(
          bS2     bG1     bG2
      bS1     *               bG3
          bQ      wQ      .
              *)");
  EXPECT_EQ(scene.Destinations("wQ"), scene.marks());
  EXPECT_EQ(scene.Judge("wQ /bG3"), "wQ would lose contact with the hive while sliding");
}

TEST(Beetle, SlidesOrClimbsOneCell) {
  const Scene scene(R"(
          *
      wB1     *wQ     bQ
          *)");
  EXPECT_EQ(scene.Destinations("wB1"), scene.marks());
  EXPECT_EQ(scene.Judge("wB1 bQ"),
            "wB1 cannot get there: the Beetle slides or climbs exactly one cell");
}

TEST(Beetle, HoldsThePieceBelowAndComesDownAnywhere) {
  const Scene scene(R"(
          *       *
      *       wQ+wB1  *bQ
          *       *)");
  EXPECT_EQ(scene.Destinations("wB1"), scene.marks());
  EXPECT_EQ(scene.Judge(R"(wQ bQ\)"), "wQ is covered by wB1");
}

TEST(Beetle, CannotClimbBetweenTwoHigherStacks) {
  const Scene scene(R"(
          *       *bQ+bB1
      *       wQ+wB1  .
          *       *bS1+bB2)");
  EXPECT_EQ(scene.Destinations("wB1"), scene.marks());
  EXPECT_EQ(scene.Judge("wB1 wQ-"), "wB1 cannot climb between two higher stacks");
}

TEST(Grasshopper, JumpsOverALineToTheFirstEmptyCell) {
  const Scene scene(R"(
      wG1     wQ      bQ      *
          bA1
              *)");
  EXPECT_EQ(scene.Destinations("wG1"), scene.marks());
  EXPECT_EQ(scene.Judge(R"(wG1 \wQ)"),
            "wG1 cannot get there: the Grasshopper jumps in a straight line over one or more "
            "pieces, to the first empty cell");
}

TEST(Spider, SlidesExactlyThreeCellsWithoutTurningBack) {
  const Scene scene(R"(
          .       .       *
      wS1     wQ      bQ      bA1
          .       .       *)");
  EXPECT_EQ(scene.Destinations("wS1"), scene.marks());
  EXPECT_EQ(scene.Judge(R"(wS1 \wQ)"),
            "wS1 cannot get there: the Spider slides exactly three cells along the hive, without "
            "turning back or squeezing through a gap");
}

TEST(Ant, SlidesAnywhereButThroughAGate) {
  const Scene scene(R"(
          *       *       *
      *       wQ      bQ      *
          *       .       bS1     wA1
      *       bG1     bS2     *
          *       *       *)");
  EXPECT_EQ(scene.Destinations("wA1"), scene.marks());
  EXPECT_EQ(
      scene.Judge("wA1 -bS1"),
      "wA1 cannot get there: the Ant slides along the hive, and cannot squeeze through a gap");
}

TEST(Ladybug, TakesTwoStepsOnTopAndOneDown) {
  const Scene scene(R"(
                  *       *
      wL      wQ      bQ      bA1
                  *       *)");
  EXPECT_EQ(scene.Destinations("wL"), scene.marks());
  EXPECT_EQ(scene.Judge("wL bA1-"),
            "wL cannot get there: the Ladybug takes two steps on top of the hive and one down, "
            "never between two higher stacks");
}

TEST(Mosquito, CopiesEachNeighbourOfEitherColour) {
  const Scene scene(R"(
              *
          wM      bG1     *
      *       wQ
                  *)");
  EXPECT_EQ(scene.Destinations("wM"), scene.marks());
  EXPECT_EQ(scene.Judge("wM wQ-"),
            "wM cannot get there as a copy: the Queen slides exactly one cell; the Grasshopper "
            "jumps in a straight line over one or more pieces, to the first empty cell");
}

TEST(Mosquito, GetsNothingFromAnotherMosquito) {
  const Scene scene(R"(
      wM      bM      wQ)");
  EXPECT_EQ(scene.Judge(R"(wM \bM)"), "wM has nothing to copy: it touches only other copiers");
}

TEST(Mosquito, IsOnlyABeetleOnTopOfTheHive) {
  const Scene scene(R"(
          *       *
      *       wQ+wM   *bA1
          *       *)");
  EXPECT_EQ(scene.Destinations("wM"), scene.marks());
}

TEST(Pillbug, CarriesANeighbourEvenWhilePinned) {
  const Scene scene(R"(
          *       *
      wQ      wP      bA1
          *       *)");
  EXPECT_EQ(scene.Destinations("bA1"), scene.marks());
  EXPECT_EQ(scene.Judge("bA1 -wQ"), "it is White's turn, and bA1 belongs to Black");
}

TEST(Pillbug, StunsAnEnemyPieceForOneTurn) {
  Scene scene(R"(
      bQ      wQ      wP      bA1)");
  scene.Play("bA1 wP/");
  EXPECT_EQ(scene.Judge("bA1 wP-"), "bA1 is stunned, because the opponent has just carried it");
  scene.Skip();
  scene.Skip();
  EXPECT_EQ(scene.Judge("bA1 wP-"), "legal");
}

TEST(Pillbug, CannotCarryTheLastMover) {
  Scene scene(R"(
      bA1     bQ      wQ      wP)",
              Color::kBlack);
  scene.Play("bA1 wP-");
  EXPECT_EQ(scene.Judge("bA1 wP/"), "wP cannot carry bA1: bA1 moved in the previous turn");
}

TEST(Pillbug, CarriesOnlySingleLiftablePieces) {
  const Scene scene(R"(
      bQ      wQ      wP      bA1+bB1)");
  EXPECT_EQ(scene.Judge("bB1 wP/"),
            "wP cannot carry bB1: bB1 is stacked on bA1, and abilities move only single pieces");
  EXPECT_EQ(scene.Judge("wQ wP/"), "moving wQ would split the hive");
}

TEST(Pillbug, CannotCarryBetweenTwoStacks) {
  const Scene scene(R"(
                  bQ+bB1
      wQ      wP      .
                  bS1+bB2)");
  EXPECT_EQ(scene.Judge("wQ wP-"),
            "wQ cannot get there: the Queen slides exactly one cell; nor can wP carry it: wQ "
            "cannot pass between two higher stacks");
}

}  // namespace
}  // namespace waggle
