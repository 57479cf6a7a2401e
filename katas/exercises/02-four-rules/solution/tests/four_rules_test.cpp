#include "drawn.hpp"

TEST(ALiveCell, DiesWithNoNeighbours) {
  const auto patch = drawn(R"(
      ...
      .O.
      ...
  )");
  EXPECT_EQ(next_state(patch), Cell::dead);
}

TEST(ALiveCell, SurvivesWithTwoNeighbours) {
  const auto patch = drawn(R"(
      OO.
      .O.
      ...
  )");
  EXPECT_EQ(next_state(patch), Cell::alive);
}

TEST(ALiveCell, SurvivesWithThreeNeighbours) {
  const auto patch = drawn(R"(
      OOO
      .O.
      ...
  )");
  EXPECT_EQ(next_state(patch), Cell::alive);
}

TEST(ALiveCell, DiesWithFourNeighbours) {
  const auto patch = drawn(R"(
      OOO
      OO.
      ...
  )");
  EXPECT_EQ(next_state(patch), Cell::dead);
}

TEST(ADeadCell, IsBornWithThreeNeighbours) {
  const auto patch = drawn(R"(
      OOO
      ...
      ...
  )");
  EXPECT_EQ(next_state(patch), Cell::alive);
}

TEST(ADeadCell, StaysDeadWithTwoNeighbours) {
  const auto patch = drawn(R"(
      OO.
      ...
      ...
  )");
  EXPECT_EQ(next_state(patch), Cell::dead);
}

// The tests from here on passed at once. They are there for whoever changes the code next.

TEST(ALiveCell, DiesWithOneNeighbour) {
  const auto patch = drawn(R"(
      O..
      .O.
      ...
  )");
  EXPECT_EQ(next_state(patch), Cell::dead);
}

TEST(ALiveCell, DiesWithEightNeighbours) {
  const auto patch = drawn(R"(
      OOO
      OOO
      OOO
  )");
  EXPECT_EQ(next_state(patch), Cell::dead);
}

TEST(ADeadCell, StaysDeadWithFourNeighbours) {
  const auto patch = drawn(R"(
      OOO
      O..
      ...
  )");
  EXPECT_EQ(next_state(patch), Cell::dead);
}

TEST(ADeadCell, StaysDeadWithSixNeighbours) {
  const auto patch = drawn(R"(
      OOO
      ...
      OOO
  )");
  EXPECT_EQ(next_state(patch), Cell::dead);
}

// A birth needs all three parents, so it fails if any one of them is overlooked.
TEST(EachOfTheEightNeighbours, CanBeAParent) {
  EXPECT_EQ(next_state(drawn("O.O ... .O.")), Cell::alive);
  EXPECT_EQ(next_state(drawn(".O. ... O.O")), Cell::alive);
  EXPECT_EQ(next_state(drawn(".O. O.O ...")), Cell::alive);
}
