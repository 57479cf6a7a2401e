// Each test draws a seed on the left and, beside it, what one tick should make of it.
#include "kit/adapter.hpp"

TEST(FirstLight, ALoneCellDies) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ...   ...
      .O.   ...
      ...   ...
  )"));
}

TEST(FirstLight, APairDies) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ....   ....
      .OO.   ....
      ....   ....
  )"));
}

TEST(FirstLight, TheMiddleOfADiagonalSurvives) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      O..   ...
      .O.   .O.
      ..O   ...
  )"));
}

TEST(FirstLight, TheMiddleOfTheOtherDiagonalSurvivesToo) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ..O   ...
      .O.   .O.
      O..   ...
  )"));
}

TEST(FirstLight, ThreeNeighboursKeepEachCellOfABlockAlive) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      OO   OO
      OO   OO
  )"));
}

TEST(FirstLight, ThreeNeighboursBringADeadCellToLife) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      OO   OO
      O.   OO
  )"));
}

TEST(FirstLight, FourNeighboursAreTooMany) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .O.   OOO
      OOO   O.O
      .O.   OOO
  )"));
}

// Three frames make two ticks.
TEST(FirstLight, ABlinkerBlinks) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ...   .O.   ...
      OOO   .O.   OOO
      ...   .O.   ...
  )"));
}
