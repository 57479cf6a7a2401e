#include "life/support/filmstrip.hpp"

namespace life {
namespace {

TEST(NoCells, StayNone) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ...   ...
      ...   ...
      ...   ...
  )"));
}

TEST(OneCell, Dies) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ...   ...
      .O.   ...
      ...   ...
  )"));
}

TEST(TwoCells, Die) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ..   ..
      OO   ..
      ..   ..
  )"));
}

TEST(ThreeCells, InAHookDieInTwoTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      OO.   .O.   ...
      ..O   .O.   ...
  )"));
}

TEST(ThreeCells, InAVeeDieInTwoTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      O.O   .O.   ...
      .O.   .O.   ...
  )"));
}

TEST(ThreeCells, InADiagonalDieInTwoTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      O..   ...   ...
      .O.   .O.   ...
      ..O   ...   ...
  )"));
}

TEST(ThreeCells, InACornerBecomeABlock) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      OO   OO   OO
      O.   OO   OO
  )"));
}

TEST(ThreeCells, InALineBlink) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ...   .O.   ...
      OOO   .O.   OOO
      ...   .O.   ...
  )"));
}

}  // namespace
}  // namespace life
