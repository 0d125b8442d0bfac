// The jumpers, Sleeper, Guard and Echo, one diagram at a time. scene.h says how to read them.

#include <gtest/gtest.h>

#include "tests/engine/scene.h"

namespace waggle {
namespace {

TEST(Bishop, JumpsToADiagonalCellNextToTheHive) {
  const Scene scene(R"(
      .
                  *
      wI      wQ      bQ
                  *)");
  EXPECT_EQ(scene.Destinations("wI"), scene.marks());
  EXPECT_EQ(
      scene.Judge(R"(wI \wQ)"),
      "wI cannot get there: the Bishop jumps one step and then one more, turned by 60 degrees");
}

TEST(Bishop, IgnoresWhatLiesBetween) {
  const Scene scene(R"(
                  *
      *       bS1     bS2     *
          bQ      wI      wQ
      *       wS2     wS1     *
                  *)");
  EXPECT_EQ(scene.Destinations("wI"), scene.marks());
}

TEST(Knight, JumpsTwoStepsAndOneTurned) {
  const Scene scene(R"(
                          *
      wK      wQ      bQ
                          *)");
  EXPECT_EQ(scene.Destinations("wK"), scene.marks());
  EXPECT_EQ(scene.Judge("wK bQ-"),
            "wK cannot get there: the Knight jumps two steps straight and then one more, turned by "
            "60 degrees");
}

TEST(Knight, MustBeLiftable) {
  const Scene scene(R"(
      wQ      wK      bS1     bQ)");
  EXPECT_EQ(scene.Judge("wK bQ/"), "moving wK would split the hive");
}

TEST(Digger, JumpsOneOrTwoCells) {
  const Scene scene(R"(
          *       *
      wD      wQ      bQ
          *       *)");
  EXPECT_EQ(scene.Destinations("wD"), scene.marks());
  EXPECT_EQ(scene.Judge("wD bQ-"),
            "wD cannot get there: the Digger jumps to a cell one or two steps away");
}

TEST(Digger, EntersAClosedHole) {
  const Scene scene(R"(
                  bS1     bS2
      wD      bQ      .       wQ
                  wS2     wS1)");
  EXPECT_EQ(scene.Judge("wD bQ-"), "legal");
}

TEST(Sleeper, TravelsAsAnAntAndThenRestsForOneTurn) {
  Scene scene(R"(
      wZ      wQ      bQ)");
  scene.Play("wZ bQ-");
  scene.Skip();
  EXPECT_EQ(scene.Judge("wZ -wQ"), "wZ is resting, because it moved last turn");
  scene.Skip();
  scene.Skip();
  EXPECT_EQ(scene.Judge("wZ -wQ"), "legal");
}

TEST(Sleeper, RestsAfterItsOwnSideCarriesIt) {
  Scene scene(R"(
          wZ      wP      wQ
      bU      bQ)");
  scene.Play("wZ wP/");
  scene.Skip();
  EXPECT_EQ(scene.Judge("wZ wQ-"), "wZ is resting, because it moved last turn");
}

TEST(Sleeper, DoesNotRestAfterASwap) {
  Scene scene(R"(
      wW      wQ      wZ)");
  scene.Play("wW swap wZ");
  scene.Skip();
  EXPECT_EQ(scene.Judge("wZ wW-"), "legal");
}

TEST(Sleeper, DoesNotPassItsRestToACopy) {
  Scene scene(R"(
      wM      bZ      wQ)");
  scene.Play("wM bZ/");
  scene.Skip();
  EXPECT_EQ(scene.Judge("wM wQ-"), "legal");
}

TEST(Guard, StopsTravelAndAbilitiesEvenWhilePinned) {
  const Scene scene(R"(
      wW      bU      wQ)");
  EXPECT_EQ(scene.Judge(R"(wW \bU)"), "wW is guarded by bU");
  EXPECT_EQ(scene.Judge("wW swap wQ"), "wW is guarded by bU");
}

TEST(Guard, HoldsTheTopOfAStack) {
  const Scene scene(R"(
      bU      wQ+wB1)");
  EXPECT_EQ(scene.Judge("wB1 bU"), "wB1 is guarded by bU");
}

TEST(Guard, StopsGuardingWhileCovered) {
  const Scene scene(R"(
      wA1     bU+wB1  wQ)");
  EXPECT_EQ(scene.Judge("wA1 wQ-"), "legal");
}

TEST(Guard, LetsEnemiesPassAndLand) {
  const Scene scene(R"(
      wA1     wQ      bU      bQ)");
  EXPECT_EQ(scene.Judge("wA1 bQ-"), "legal");
  EXPECT_EQ(scene.Judge("wA1 bU/"), "legal");
}

TEST(Guard, IsNotCopiedAsAGuard) {
  const Scene scene(R"(
      wA1     bM      bU      wQ)");
  EXPECT_EQ(scene.Judge("wA1 wQ-"), "legal");
}

TEST(Echo, CopiesTheLastMover) {
  Scene scene(R"(
                  bG1
      wE      wQ      bQ)",
              Color::kBlack);
  scene.Play("bG1 /wQ");
  EXPECT_EQ(scene.Judge("wE bQ-"), "legal");
  EXPECT_EQ(scene.Judge(R"(wE \wQ)"),
            "wE cannot get there as a copy: the Grasshopper jumps in a straight line over one or "
            "more pieces, to the first empty cell");
}

TEST(Echo, CannotActAfterAPlacement) {
  Scene scene(R"(
      wE      wQ      bQ)",
              Color::kBlack);
  scene.Play("bA1 bQ-");
  EXPECT_EQ(scene.Judge(R"(wE \wQ)"),
            "wE has nothing to copy: no piece moved in the previous turn");
}

TEST(Echo, OfAnEchoKeepsTheKind) {
  Scene scene(R"(
          wA1
      wE      wQ      bQ      bE)");
  scene.Play("wA1 /wQ");
  scene.Play("bE bQ/");
  EXPECT_EQ(scene.Judge("wE bQ-"), "legal");
}

TEST(Echo, OfAMosquitoCopiesItsOwnNeighbours) {
  Scene scene(R"(
      wE      wG1     wQ      bQ      *bM)",
              Color::kBlack);
  scene.Play("bM bQ/");
  EXPECT_EQ(scene.Destinations("wE"), scene.marks());
}

TEST(Echo, CopiesAnAbility) {
  Scene scene(R"(
      wE      wQ      bQ      bW)",
              Color::kBlack);
  scene.Play("bW swap bQ");
  EXPECT_EQ(scene.Judge("wE swap wQ"), "legal");
}

}  // namespace
}  // namespace waggle
