// Each frame is the whole board, a generation after the frame on its left.
#include "kit/adapter.hpp"

TEST(Board, LonelyCellsDie) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .......   .......
      .O..OO.   .......
      .......   .......
  )"));
}

TEST(Board, TwoNeighboursKeepACellAlive) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .OO.   .OO.
      O..O   O..O
      .OO.   .OO.
  )"));
}

TEST(Board, ThreeNeighboursGiveBirthAndKeepACellAlive) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .O   OO   OO
      OO   OO   OO
  )"));
}

TEST(Board, CrowdedCellsDieAndCrowdedSquaresStayEmpty) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      OOO   O.O
      OOO   ...
      OOO   O.O
  )"));
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      OOO   .O.
      ...   ...
      OOO   .O.
  )"));
}

TEST(Board, NothingIsBornBeyondTheEdgeOrWrapsRound) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .OOO.   ..O..
      .....   ..O..
      .....   .....
      .....   .....
  )"));
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ....O   .....
      ....O   ...OO
      ....O   .....
  )"));
}

TEST(Board, AGliderSettlesInTheCorner) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .O..   ....   ....   ....   ....   ....   ....   ....
      ..O.   O.O.   ..O.   .O..   ..O.   ....   ....   ....
      OOO.   .OO.   O.O.   ..OO   ...O   .O.O   ...O   ..OO
      ....   .O..   .OO.   .OO.   .OOO   ..OO   ..OO   ..OO
  )"));
}
