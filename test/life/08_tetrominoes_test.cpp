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

}  // namespace
}  // namespace life
