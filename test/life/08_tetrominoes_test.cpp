#include "life/support/filmstrip.hpp"

namespace life {
namespace {

TEST(TheSquareTetromino, IsABlockAlready) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      OO   OO
      OO   OO
  )"));
}

TEST(TheStraightTetromino, BecomesABeehiveInTwoTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ....   .OO.   .OO.   .OO.
      OOOO   .OO.   O..O   O..O
      ....   .OO.   .OO.   .OO.
  )"));
}

TEST(TheSkewTetromino, BecomesABeehiveInTwoTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ...   ...   .O.   .O.
      .OO   OOO   O.O   O.O
      OO.   OOO   O.O   O.O
      ...   ...   .O.   .O.
  )"));
}

TEST(TheLTetromino, BecomesABeehiveInThreeTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ....   ..O.   .OO.   .OO.   .OO.
      .OOO   .OO.   .OO.   O..O   O..O
      .O..   .O..   .OO.   .OO.   .OO.
  )"));
}

TEST(TheTTetromino, BecomesFourBlinkersInNineTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      .........   .........   .........   .........   .........   .........
      .........   .........   .........   .........   .........   .........
      .........   .........   .........   ....O....   .........   ....O....
      .........   ....O....   ...OOO...   ....O....   ...OOO...   ...O.O...
      ...OOO...   ...OOO...   .........   ...O.O...   ...O.O...   ..O...O..
      ....O....   ...OOO...   ...O.O...   ....O....   ...OOO...   ...O.O...
      .........   .........   ....O....   ....O....   .........   ....O....
      .........   .........   .........   .........   .........   .........
      .........   .........   .........   .........   .........   .........

      .........   .........   .........   .........   ....O....   .........
      .........   .........   ....O....   ...OOO...   ....O....   ...OOO...
      ....O....   ...OOO...   ...OOO...   .........   ....O....   .........
      ...OOO...   ..O...O..   ..O.O.O..   .O.....O.   .........   .O.....O.
      ..OO.OO..   ..O...O..   .OOO.OOO.   .O.....O.   OOO...OOO   .O.....O.
      ...OOO...   ..O...O..   ..O.O.O..   .O.....O.   .........   .O.....O.
      ....O....   ...OOO...   ...OOO...   .........   ....O....   .........
      .........   .........   ....O....   ...OOO...   ....O....   ...OOO...
      .........   .........   .........   .........   ....O....   .........
  )"));
}

}  // namespace
}  // namespace life
