// Each frame is a generation after the frame on its left.
#include "kit/adapter.hpp"

TEST(Life, APairDiesOut) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      O.   ..   ..
      .O   ..   ..
  )"));
}

TEST(Life, ABoatStaysAsItIs) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      OO.   OO.
      O.O   O.O
      .O.   .O.
  )"));
}

TEST(Life, AClockTurns) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ..O.   .O..   ..O.
      O.O.   ..OO   O.O.
      .O.O   OO..   .O.O
      .O..   ..O.   .O..
  )"));
}

TEST(Life, ATetrominoGrowsUntilItsMiddleIsCrowdedOut) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .....   .....   ..O..
      ..O..   .OOO.   .O.O.
      .OOO.   .OOO.   .....
      .....   ..O..   .OOO.
  )"));
}

TEST(Life, CellsAreBornAtNegativePositions) {
  const kit::Picture upright{std::set<kit::Spot>{{-1, 1}, {0, 1}, {1, 1}}};
  EXPECT_TRUE(kit::looks_like(next_generation(kit::Picture{"OOO"}), upright));
}
