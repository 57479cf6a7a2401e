// The board is as large as the picture, and everything beyond it is dead for ever.
#include "any_life.inc"

TEST(Edge, NothingIsBornAboveOrBelowTheBoard) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .OOO...   ..O....
      .......   ..O....
      .......   ....O..
      ...OOO.   ....O..
  )"));
}

TEST(Edge, NothingIsBornLeftOrRightOfTheBoard) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ....   ....
      O...   ....
      O...   OO..
      O..O   ....
      ...O   ..OO
      ...O   ....
      ....   ....
  )"));
}

TEST(Edge, TheCornersAreNotNeighbours) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      O..O   ....
      ....   ....
      O..O   ....
  )"));
}

TEST(Edge, EveryCornerCanHoldLife) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      OO..OO   OO..OO
      O....O   OO..OO
      ......   ......
      O....O   OO..OO
      OO..OO   OO..OO
  )"));
}

TEST(Edge, ABoardMayBeOneRowHigh) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      OOOO   .OO.   ....
  )"));
}

TEST(Edge, AGliderEndsAsABlockInTheCorner) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .O..   ....   ....   ....   ....   ....   ....   ....   ....
      ..O.   O.O.   ..O.   .O..   ..O.   ....   ....   ....   ....
      OOO.   .OO.   O.O.   ..OO   ...O   .O.O   ...O   ..OO   ..OO
      ....   .O..   .OO.   .OO.   .OOO   ..OO   ..OO   ..OO   ..OO
  )"));
}
